name =
    { $theme ->
        [buried] Begrabene Blöcke
        [chains] Verpasste Fusionen und Ketten
        [height] Hohe Spalten
        [next-block] Der nächste Block
        [order] Die Ordnung der Blöcke
       *[planning] Vorausdenken
    }
tip =
    { $theme ->
        [buried] begrabe keinen kleineren Block
        [chains] nimm Fusionen mit und suche Ketten
        [height] lass in jeder Spalte Platz
        [next-block] lass dem nächsten Block einen guten Platz
        [order] halte benachbarte Blöcke nach Größe geordnet
       *[planning] denk an die kommenden Blöcke
    }
