unit = Sicherheitspunkte
direction =
    { $direction ->
        [up] nach oben
        [down] nach unten
        [left] nach links
       *[right] nach rechts
    }
reason =
    { $move }: { $idea ->
        [only] kein anderer Zug ist möglich
        [risk] lässt Platz zum Weiterspielen, während der Zug { $other } das Spiel zu { $risk } beendet
        [kept] hält die { $tile } in einer Ecke, anders als der Zug { $other }
        [reached] bringt die { $tile } in eine Ecke, anders als der Zug { $other }
        [edge] lässt die { $tile } am Rand, anders als der Zug { $other }
        [anchored] hält die { $tile } sicher in ihrer Ecke, aus der sie nach dem Zug { $other } vielleicht heraus muss
        [join] verschmilzt zwei { $half }er, anders als der Zug { $other }
        [pair] legt zwei { $half }er für den nächsten Zug zurecht, anders als der Zug { $other }
        [beside] lässt die { $half } geordnet neben der { $tile }, anders als der Zug { $other }
        [unshut] sperrt keine { $tile } zwischen größeren Kacheln ein, anders als der Zug { $other }
        [room] verschmilzt mehr Kacheln als der Zug { $other } und lässt { $tile } Felder frei
        [order] hält die Kacheln besser nach Größe geordnet als der Zug { $other }
       *[later] denkt voraus, denn die Kacheln lassen sich dann leichter verschmelzen als nach dem Zug { $other }
    }.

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
forced-out = Schiebst du { $played }, muss der nächste Zug die { $tile } mit einer Wahrscheinlichkeit von { $chance } aus ihrer Ecke holen; schiebst du { $best }, kann sie in jedem Fall bleiben.
missed-join = Der Zug { $played } verpasst es, zwei { $half }er zu verschmelzen; der Zug { $best } macht daraus eine { $tile }.
missed-pair = Schiebst du { $played }, liegen keine zwei { $half }er zum Verschmelzen bereit; der Zug { $best } legt ein Paar für den nächsten Zug zurecht.
parted = Schiebst du { $played }, liegt die { $half } abseits der { $tile }; schiebst du { $best }, liegen sie geordnet nebeneinander.
shut-in = Schiebst du { $played }, ist eine { $tile } zwischen größeren Kacheln eingesperrt und schwer zu verschmelzen; der Zug { $best } vermeidet das.
crowded =
    Der Zug { $played } lässt { $fewer } { $fewer ->
        [one] Feld
       *[other] Felder
    } frei; der Zug { $best } verschmilzt mehr Kacheln und lässt { $more } frei.
disordered = Der Zug { $played } bringt größere Kacheln hinter kleinere; nach dem Zug { $best } fallen sie von der Ecke aus geordneter ab.
later = Der Zug { $played } schadet nicht sofort, aber schiebst du { $best }, lassen sich die Kacheln in den nächsten Zügen leichter verschmelzen.
corner-lost = Die { $tile } verließ in Zug { $number } ihre Ecke und kam nie zurück.
corner-ignored = Die größte Kachel lag selten in einer Ecke: Wähle eine und halte sie dort.
