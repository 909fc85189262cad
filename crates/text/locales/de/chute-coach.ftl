unit = Würfe
no-room = Alle Spalten sind voll, also beendet jeder Wurf das Spiel.
reason =
    Spalte { $column }: { $effect ->
        [joins] { $links ->
            [1] verschmilzt zur { $block }
           *[other] eine { $links }er-Kette ergibt { $block }
        }
        [prepares] { $links ->
            [1] bereitet eine Fusion für die nächste { $block } vor
           *[other] bereitet eine { $links }er-Kette für die nächste { $block } vor
        }
        [rests] legt die { $hand } auf die { $block }
       *[floor] legt die { $hand } auf den Boden
    }{ $margin ->
        [only] , und keine andere Spalte hat Platz
        [level] , und Spalte { $other } ist etwa gleich gut
       *[ahead] {""}
    }.
lead = Die Chance, { $horizon } weitere Würfe zu überstehen, liegt bei { $best }, mit Spalte { $other } bei { $second }.
expectation = Wenn er selbst spielt, rechnet der Coach bei diesem Schacht mit etwa { $drops } Würfen.

overflow = Spalte { $played } ist voll, ein Wurf dorthin beendet also das Spiel; Spalte { $best } hat noch Platz.
missed-joins =
    In Spalte { $played } { $fewer ->
        [0] verschmilzt die { $hand } nicht
        [1] verschmilzt die { $hand } nur einmal
       *[other] löst die { $hand } nur { $fewer } Fusionen aus
    }; in Spalte { $best } { $more ->
        [1] verschmilzt sie zur { $made }
       *[other] löst sie eine { $more }er-Kette aus, die { $made } ergibt
    }.
buries =
    In Spalte { $played } begräbt die { $hand } die kleinere { $block }; in Spalte { $best } landet sie { $on ->
        [0] auf dem Boden
       *[other] auf der { $on }
    } und begräbt nichts.
fills = Die { $hand } füllt Spalte { $played } bis oben, dort passt also nichts mehr hinein; in Spalte { $best } lässt sie noch Platz für { $room }.
spoils-next =
    Nach Spalte { $played } kann der nächste Block, die { $next }, { $fewer ->
        [0] mit nichts verschmelzen
        [1] nur einmal verschmelzen
       *[other] nur { $fewer } Fusionen auslösen
    }; nach Spalte { $best } kann er { $more ->
        [1] sofort verschmelzen
       *[other] eine { $more }er-Kette auslösen
    }.
strands-next = Nach Spalte { $played } muss der nächste Block, die { $next }, einen kleineren begraben; nach Spalte { $best } muss er das nicht.
covers = In Spalte { $played } verdeckt die { $hand } die { $block }, auf die ein größerer Block passen würde; in Spalte { $best } landet sie auf der { $on }, die ihrer Größe näher ist.
towers = In Spalte { $played } lässt die { $hand } nur noch Platz für { $fewer }; in Spalte { $best } lässt sie Platz für { $more }.
backward = In Spalte { $played } landet die { $hand } rechts von der kleineren { $beside }, obwohl Fusionen nach links wandern; Spalte { $best } vermeidet das.
hasty =
    Spalte { $played } bringt sofort eine Fusion, aber danach liegen die Blöcke schlechter; Spalte { $best } wartet ab und legt die { $hand } { $on ->
        [0] auf den Boden
       *[other] auf die { $on }
    }.
later = Spalte { $played } schadet nicht sofort, aber Spalte { $best } lässt bessere Plätze für die kommenden Blöcke.
