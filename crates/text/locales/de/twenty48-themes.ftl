name =
    { $theme ->
        [corner] Die Ecke
        [order] Die Ordnung der Kacheln
        [joins] Verpasste Fusionen
        [room] Platz zum Ziehen
       *[planning] Vorausdenken
    }
