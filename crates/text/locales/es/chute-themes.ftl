name =
    { $theme ->
        [buried] Bloques enterrados
        [chains] Uniones y cadenas perdidas
        [height] Columnas altas
        [next-block] El siguiente bloque
        [order] El orden de los bloques
       *[planning] Anticiparse
    }
tip =
    { $theme ->
        [buried] no entierres un bloque menor
        [chains] aprovecha las uniones y busca cadenas
        [height] deja sitio en todas las columnas
        [next-block] deja un buen sitio al siguiente bloque
        [order] mantén los bloques vecinos ordenados por tamaño
       *[planning] piensa en los próximos bloques
    }
