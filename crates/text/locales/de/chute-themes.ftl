name =
    { $theme ->
        [buried] Begrabene Blöcke
        [chains] Verpasste Fusionen und Ketten
        [height] Hohe Spalten
        [next-block] Der nächste Block
        [order] Die Ordnung der Blöcke
       *[planning] Vorausdenken
    }
