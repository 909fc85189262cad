unit = Sicherheitspunkte
direction =
    { $direction ->
        [up] nach oben
        [down] nach unten
        [left] nach links
       *[right] nach rechts
    }
reason =
    { $move }: { $joins ->
        [0] lässt { $free } { $free ->
            [one] Feld
           *[other] Felder
        } frei
        [1] bildet eine { $made }
       *[other] verschmilzt { $joins } Paare
    }{ $corner ->
        [made] {" "}in der Ecke
        [kept] {" "}und hält die { $largest } in ihrer Ecke
        [reached] {" "}und bringt die { $largest } in eine Ecke
       *[none] {""}
    }{ $margin ->
        [only] ; kein anderer Zug ist möglich
        [riskier] ; der Zug { $other } beendet das Spiel zu { $risk } sofort
        [level] ; { $other } ist etwa gleich gut
       *[ahead] {""}
    }.
lead = Die Chance, { $horizon } weitere Züge zu überstehen, liegt bei { $best }, mit dem Zug { $other } bei { $second }.

sudden-end =
    Der Zug { $played } beendet das Spiel zu { $risk } sofort; { $risky ->
        [yes] der Zug { $best } nur zu { $least }.
       *[no] schiebst du { $best }, geht es in jedem Fall weiter.
    }
out-of-corner =
    { $was ->
        [yes] Der Zug { $played } holt die { $tile } aus ihrer Ecke; schiebst du { $best }, bleibt sie in einer Ecke.
       *[no] Der Zug { $played } bringt die { $tile } in keine Ecke; schiebst du { $best }, landet sie in einer.
    }
off-the-edge = Der Zug { $played } lässt die { $tile } in der Mitte, wo sie anderen Kacheln im Weg ist; schiebst du { $best }, liegt sie am Rand.
forced-out = Schiebst du { $played }, muss dein nächster Zug die { $tile } mit einer Wahrscheinlichkeit von { $chance } aus ihrer Ecke holen; schiebst du { $best }, kann sie in jedem Fall bleiben.
missed-join = Der Zug { $played } verpasst es, zwei { $half }er zu verschmelzen; der Zug { $best } macht daraus eine { $tile }.
missed-pair = Schiebst du { $played }, liegen keine zwei { $half }er zum Verschmelzen bereit; der Zug { $best } legt ein Paar für den nächsten Zug zurecht.
parted = Schiebst du { $played }, liegt die { $half } abseits der { $tile }; schiebst du { $best }, liegen sie geordnet nebeneinander.
shut-in = Schiebst du { $played }, ist eine { $tile } zwischen größeren Kacheln eingesperrt und schwer zu verschmelzen; der Zug { $best } vermeidet das.
crowded =
    Der Zug { $played } lässt { $fewer } { $fewer ->
        [one] Feld
       *[other] Felder
    } frei; der Zug { $best } verschmilzt mehr Kacheln und lässt { $more } frei.
later = Der Zug { $played } schadet nicht sofort, aber schiebst du { $best }, lassen sich die Kacheln in den nächsten Zügen leichter verschmelzen.
