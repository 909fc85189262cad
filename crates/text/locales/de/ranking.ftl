title = Rangliste
title-note = Ergebnisse aus einem Chat einfügen
paste-label = Füge ein Stück Chat ein. Jedes Ergebnis darin kommt in die Rangliste.
add = Ergebnisse übernehmen
found =
    { $results ->
        [one] { $results } Ergebnis gefunden und nachgespielt.
       *[other] { $results } Ergebnisse gefunden und nachgespielt.
    }
none-found = In diesem Text steht kein Ergebnis. Ein Ergebnis ist der Link, den „Teilen“ nach dem Spielende sendet.
left-out = Ein Link wurde ausgelassen ({ $name }).
too-many = Der Text überschreitet die Grenze von { $most } Ergebnissen.
not-kept = Der Speicher ist gesperrt oder voll, daher wurden die Ergebnisse nicht gespeichert.
nobody = Jemand
me = Ich
own = { $name } (du)
line = { $rank }. { $result }
compare = Vergleichen
compare-with = Vergleichen mit { $name }
play = Dieses Spiel spielen
share = Rangliste teilen
place = Platz { $rank } von { $results }
