sentences = { $first } { $second }
list-comma = {", "}

game-over-refusal = Das Spiel ist vorbei: Nimm einen Zug zurück oder starte ein neues Spiel.
already-over =
    { $at-limit ->
        [yes] Das Spiel ist vorbei: Es hat die Grenze von 1.000.000 Zügen erreicht.
       *[no] Das Spiel ist vorbei.
    }
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
undone = Zug zurückgenommen. Punkte: { $score }.
move-limit = Die Grenze von 1.000.000 Zügen ist erreicht
game-over = { $verdict }. Spiel vorbei, Punkte: { $score }.
verdict-sentence = { $verdict }.
not-a-move = „{ $given }“ ist kein Zug.

best = Top
played = Gespielt
gain = +{ $points }
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
tip-coach =
    { $by-touch ->
        [yes] Unsicher? Frag den Coach mit „Tipp“.
       *[no] Unsicher? Frag den Coach mit der Taste ?
    }
row-heading = Reihe
row = Reihe { $row }
column = Spalte { $column }
empty = leer

key-arrows = Pfeiltasten
key-left-right = Links, Rechts
key-up-down = Hoch, Runter
key-space = Leertaste
key-enter = Enter
key-backspace = Rücktaste
key-digits = { $first } bis { $last }

changed-options = { LIST($changes, style: "commas") }
unknown-option = „{ $given }“ ist keine Option von { $game }. Es gibt { $known }.
bad-seed = Der Seed muss eine ganze Zahl von { $least } bis { $most } sein, nicht „{ $given }“.
option-out-of-range = Die Option { $option } muss eine ganze Zahl von { $least } bis { $most } sein, nicht „{ $given }“.
option-not-a-power = Die Option { $option } muss eine Zweierpotenz von { $least } bis { $most } sein, nicht „{ $given }“.
option-not-a-word = Die Option { $option } muss { LIST($words, style: "or") } sein, nicht „{ $given }“.

not-a-record = „{ $given }“ ist kein Spielprotokoll. Ein solches beginnt mit „tg1.“.
record-newer = Das Protokoll hat das Format { $format }, das eine neuere Version braucht.
record-cut = Das Protokoll ist abgeschnitten: Das Ende fehlt.
record-altered =
    Das Protokoll wurde verändert oder gekürzt: { $how ->
        [options] Es hat zu viele Optionen.
        [length] Die Züge passen nicht zur angegebenen Anzahl.
        [move] Es enthält etwas, das kein Zug ist.
        [seats] Die Plätze ergeben kein gemeinsames Spiel.
        [count] Die Anzahl der Züge ist keine Zahl.
        [trailing] Auf das Ende folgt weiterer Text.
       *[checksum] Die Prüfsumme stimmt nicht.
    }
record-not-seeded = Dieses Spiel wurde von Hand eingegeben, daher kann niemand sonst dasselbe bekommen.
record-too-long = Das Protokoll hat mehr als die erlaubten 1.000.000 Züge.
text-too-long = Der Text überschreitet die Grenze von 10 MB. So lang ist kein Protokoll und kein Link.
record-other-game = Das Protokoll gehört zum Spiel „{ $found }“, nicht zu „{ $wanted }“.
record-bad-option = Das Protokoll enthält eine ungültige Option.
record-refused = Zug { $number } des Protokolls ist nicht erlaubt.
impossible-chance = Sein Zufallsergebnis ist unmöglich.
record-impossible = Das Protokoll beginnt mit einer unmöglichen Stellung.
