name =
    { $theme ->
        [corner] La esquina
        [order] El orden de las fichas
        [joins] Uniones perdidas
        [room] Espacio para moverse
       *[planning] Anticiparse
    }
