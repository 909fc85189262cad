name =
    { $theme ->
        [buried] Bloques enterrados
        [chains] Uniones y cadenas perdidas
        [height] Columnas altas
        [next-block] El siguiente bloque
        [order] El orden de los bloques
       *[planning] Anticiparse
    }
