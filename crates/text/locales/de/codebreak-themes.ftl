name =
    { $theme ->
        [opening] Der erste Versuch
        [reading] Einen Hinweis lesen
        [ignored-clue] Ein übersehener Hinweis
        [nothing-new] Ein Versuch, der nichts verrät
        [weak-guess] Ein Versuch, der wenig verrät
        [test-guess] Erst testen, dann raten
       *[last-tries] Die letzten Versuche
    }
tip =
    { $theme ->
        [opening] beginne mit mehreren Farben, eine davon doppelt
        [reading] rate einen Code, der zum letzten Hinweis passt
        [ignored-clue] rate einen Code, der zu allen Hinweisen passt
        [nothing-new] prüfe mit jedem Versuch etwas Neues
        [weak-guess] wähle den Versuch, der die möglichen Codes am besten aufteilt
        [test-guess] wage einen Versuch, der nicht stimmen kann, aber mehr verrät
       *[last-tries] spiel bei wenigen Versuchen darauf, rechtzeitig fertig zu werden
    }
