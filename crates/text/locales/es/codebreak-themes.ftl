name =
    { $theme ->
        [opening] El primer intento
        [ignored-clue] Una pista ignorada
        [nothing-new] Un intento que no dice nada
        [weak-guess] Un intento que dice poco
        [test-guess] Tantear antes de adivinar
       *[last-tries] Los últimos intentos
    }
