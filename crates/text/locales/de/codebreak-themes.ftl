name =
    { $theme ->
        [opening] Der erste Versuch
        [ignored-clue] Ein übersehener Hinweis
        [nothing-new] Ein Versuch, der nichts verrät
        [weak-guess] Ein Versuch, der wenig verrät
        [test-guess] Erst testen, dann raten
       *[last-tries] Die letzten Versuche
    }
