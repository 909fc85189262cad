wrong-size = Dieses Brett misst { $rows } × { $rows }, aber die Größe ist { $size }.
no-tiles = Das Brett braucht mindestens eine Kachel.
tile-too-large = Ein Brett mit { $size } × { $size } Feldern hat nicht genug Platz, um eine { $tile } zu bilden.
sum-too-large = Die Kacheln ergeben zusammen { $sum }. Das ist auf { $size } × { $size } Feldern nicht erreichbar.
goal-not-made = Das Spiel ist nicht gewonnen: Keine Kachel hat { $goal } erreicht.
stuck = Nichts lässt sich schieben, also ist das Spiel vorbei.
not-stuck = Es lassen sich noch Kacheln schieben, also ist das Spiel nicht vorbei.
off-board = Dieses Feld liegt nicht auf dem Brett.
cell-full = Nach dem Zug liegt in Reihe { $row }, Spalte { $column } schon eine Kachel.
not-a-new-tile = Eine neue Kachel ist eine 2 oder 4, keine { $tile }.

tiles = Kacheln
new-tile = Wo ist die neue Kachel erschienen? Wähle ihr Feld und dann ihre Zahl.
entry = { $slide }, dann { $tile } in Reihe { $row }, Spalte { $column }
