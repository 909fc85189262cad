name =
    { $theme ->
        [opening] El primer intento
        [reading] Leer una pista
        [ignored-clue] Una pista ignorada
        [nothing-new] Un intento que no dice nada
        [weak-guess] Un intento que dice poco
        [test-guess] Tantear antes de adivinar
       *[last-tries] Los últimos intentos
    }
tip =
    { $theme ->
        [opening] empieza con varios colores, uno de ellos repetido
        [reading] prueba un código que encaje con la última pista
        [ignored-clue] prueba un código que encaje con todas las pistas
        [nothing-new] comprueba algo nuevo con cada intento
        [weak-guess] elige el intento que mejor reparta los códigos posibles
        [test-guess] haz un intento que no puede acertar pero dice más
       *[last-tries] si quedan pocos intentos, juega para acabar a tiempo
    }
