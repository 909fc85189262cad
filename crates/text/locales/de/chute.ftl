title = Chute

preset-name =
    { $preset ->
        [classic] Klassisch
       *[rush] Sprint
    }
preset-note =
    { $preset ->
        [classic] 2er und 4er: ein Marathon
       *[rush] 2 bis 64: kurz und knackig
    }
option-label =
    { $option ->
        [columns] Spalten
        [rows] Reihen
       *[deal] Blöcke
    }
option-word =
    { $word ->
        [classic] klassisch
       *[wide] gemischt
    }
option-choice =
    { $word ->
        [classic] 2 und 4
       *[wide] 2 bis 64
    }
option-change =
    { $option ->
        [columns] { $value } Spalten
        [rows] { $value } Reihen
       *[deal] Blöcke { $value }
    }
figure-label = Längste Kette
summary =
    { $drops ->
        [one] { $drops } Wurf, längste Kette { $chain }.
       *[other] { $drops } Würfe, längste Kette { $chain }.
    }

no-such-column = Es gibt keine Spalte { $column }: Dieser Schacht hat { $columns }.
column-range = Es gibt die Spalten 1 bis { $columns }.
full-warning = Spalte { $column } ist voll. Noch ein Wurf dorthin beendet das Spiel.
aimed =
    { $top ->
        [0] Über Spalte { $column }: leer.
       *[other] { $room ->
            [0] Über Spalte { $column }: voll, beendet das Spiel.
           *[other] Über Spalte { $column }: oben { $top }, Platz für { $room }.
        }
    }
drop =
    { $top ->
        [0] { $block } in Spalte { $column } werfen: leer
       *[other] { $room ->
            [0] { $block } in Spalte { $column } werfen: voll, beendet das Spiel
           *[other] { $block } in Spalte { $column } werfen: oben { $top }, Platz für { $room }
        }
    }
dropped =
    { $block } in Spalte { $column } geworfen{ $joins ->
        [0] {""}
        [1] , ergibt { $made }
       *[other] , ergibt { $made } in einer { $joins }er-Kette
    }{ $state ->
        [over] .
        [full] , Spalte voll; jetzt { $hand }, danach { $next }.
       *[open] ; jetzt { $hand }, danach { $next }.
    }
logged =
    { $joins ->
        [0] { $block } in Spalte { $column }
        [1] { $block } in Spalte { $column }
       *[other] { $block } in Spalte { $column }, { $joins }er-Kette
    }

prompt-all-full = Der Schacht ist voll. Jeder Wurf beendet das Spiel.
prompt-full = Vorsicht: Ein Wurf in eine volle Spalte beendet das Spiel.
prompt-crowded = Vorsicht: Eine Spalte ist fast voll.
prompt-start = Wähle eine Spalte. Gleiche Blöcke verschmelzen.
prompt-play = Dein nächstes Ziel: { $target }. Halte die Spalten niedrig.
verdict = Der Schacht ist übergelaufen
caption = Schacht, Reihe 1 liegt am Boden. Jetzt { $hand }, danach { $next }.
drops = Würfe
next = Dann
full = Voll
chain = Kette ×{ $joins }

tip-drop =
    { $by-touch ->
        [yes] Tippe auf eine Spalte: Der Block fällt.
       *[no] Wirf den Block mit den Tasten 1 bis { $columns }.
    }
tip-twin = Wirf ihn auf die andere { $block }: Gleiche verschmelzen.
tip-join = Gleiche Blöcke verschmelzen, auch nebeneinander.
tip-low = Halte die Spalten niedrig. Läuft eine über, ist Schluss.

rule-drop = Wirf jeden Block in eine Spalte. Du siehst immer, welcher als Nächstes kommt.
rule-join = Gleiche Blöcke, die sich berühren, verschmelzen zu einem, und du bekommst seinen Wert als Punkte. Ein Paar übereinander bleibt unten, ein Paar nebeneinander links.
rule-chain = Blöcke fallen in die Lücken und können erneut verschmelzen: eine Kette. Das unterste Paar verschmilzt zuerst, von links an.
rule-end = Ein Wurf in eine volle Spalte beendet das Spiel, auch wenn der Block verschmolzen wäre.
rule-presets = Bei Klassisch kommen 2er und 4er. Bei Sprint ist der Schacht flacher, und es kommen Blöcke von 2 bis 64.
keys-drop = Runter, Leertaste, Enter
does-drop-there = In diese Spalte werfen
does-aim = Zielen
does-drop = Werfen
target = Ziel
target-made = { $block }!
