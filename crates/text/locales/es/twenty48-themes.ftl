name =
    { $theme ->
        [corner] La esquina
        [order] El orden de las fichas
        [joins] Uniones perdidas
        [room] Espacio para moverse
        [pairs] Alinear parejas
       *[planning] Anticiparse
    }
tip =
    { $theme ->
        [corner] mantén la ficha mayor en una esquina
        [order] mantén las fichas ordenadas por tamaño
        [joins] une fichas cuando puedas
        [room] deja sitio para la ficha nueva
        [pairs] alinea fichas iguales para la siguiente jugada
       *[planning] piensa una jugada por delante
    }
