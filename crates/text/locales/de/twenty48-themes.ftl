name =
    { $theme ->
        [corner] Die Ecke
        [order] Die Ordnung der Kacheln
        [joins] Verpasste Fusionen
        [room] Platz zum Ziehen
        [pairs] Paare zurechtlegen
       *[planning] Vorausdenken
    }
tip =
    { $theme ->
        [corner] halte die größte Kachel in einer Ecke
        [order] halte die Kacheln nach Größe geordnet
        [joins] verschmilz Kacheln, wenn du kannst
        [room] lass Platz für die neue Kachel
        [pairs] lege gleiche Kacheln für den nächsten Zug zurecht
       *[planning] denk einen Zug voraus
    }
