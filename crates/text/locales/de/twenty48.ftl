title = 2048

preset-name =
    { $preset ->
        [classic] Klassisch
        [tight] Eng
       *[roomy] Geräumig
    }
preset-note =
    { $preset ->
        [classic] 4 × 4, bis 2048
        [tight] 3 × 3, bis 256
       *[roomy] 5 × 5, bis 8192
    }
board-size = { $size } × { $size }
goal-out-of-reach = Auf { $size } × { $size } Feldern kommt keine Kachel über { $largest }, dieses Ziel ist also unerreichbar. Du kannst trotzdem auf Punkte spielen.
option-label =
    { $option ->
        [size] Brettgröße
       *[goal] Ziel
    }
option-change =
    { $option ->
        [size] { $value } × { $value }
       *[goal] Ziel { $value }
    }
figure-label = Größte Kachel
summary =
    { $moves ->
        [one] Größte Kachel { $largest }, { $moves } Zug.
       *[other] Größte Kachel { $largest }, { $moves } Züge.
    }

slide =
    { $direction ->
        [up] Nach oben
        [down] Nach unten
        [left] Nach links
       *[right] Nach rechts
    }
blocked =
    { $direction ->
        [up] Nach oben lässt sich nichts schieben.
        [down] Nach unten lässt sich nichts schieben.
        [left] Nach links lässt sich nichts schieben.
       *[right] Nach rechts lässt sich nichts schieben.
    }
slid =
    { $direction ->
        [up] Nach oben geschoben
        [down] Nach unten geschoben
        [left] Nach links geschoben
       *[right] Nach rechts geschoben
    }{ $joins ->
        [0] {""}
       *[other] , ergibt { $made }
    }{ $won ->
        [yes] , Ziel erreicht
       *[no] {""}
    }, neue { $new } in Reihe { $row }, Spalte { $column }.

prompt-start = Schiebe die Kacheln. Gleiche verschmelzen.
prompt-goal = Verschmilz Kacheln bis zur { $goal }.
prompt-won = { $goal } geschafft! Spiel weiter für mehr Punkte.
banner = { $goal }!
verdict-won = { $goal } geschafft
verdict-stuck = Kein Zug mehr möglich
caption = Brett

tip-slide =
    { $by-touch ->
        [yes] Wische, um alle Kacheln zu schieben.
       *[no] Schiebe alle Kacheln mit einer Pfeiltaste.
    }
tip-join = Schiebe zwei gleiche Kacheln zusammen.
tip-room = Jeder Zug bringt eine Kachel: Halte Platz frei.

rule-slide = Schiebe alle Kacheln nach oben, unten, links oder rechts. Treffen zwei gleiche aufeinander, verschmelzen sie zu einer, und du bekommst ihren Wert als Punkte.
rule-once = Eine Kachel verschmilzt pro Zug nur einmal, beginnend an der Seite, zu der du schiebst: Aus 2 2 2 2 wird 4 4.
rule-new-tile = Nach jedem Zug erscheint eine neue Kachel: eine 2 oder in einem von zehn Fällen eine 4.
rule-goal = Bilde die Zielkachel, um zu gewinnen, und spiele für mehr Punkte weiter. Das Spiel endet, wenn sich nichts mehr schieben lässt.
does-slide = Schieben
does-wasd = Oben, links, unten, rechts
does-hjkl = Links, unten, oben, rechts
