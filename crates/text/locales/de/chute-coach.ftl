unit = Würfe
no-room = Alle Spalten sind voll, also beendet jeder Wurf das Spiel.
reason =
    Spalte { $column }: { $idea ->
        [only] keine andere Spalte hat Platz
        [join] verschmilzt zu einer { $block }, anders als Spalte { $other }
        [chain] löst eine Kette von { $links } aus, die eine { $block } bildet, anders als Spalte { $other }
        [unburied] begräbt keinen kleineren Block, anders als Spalte { $other }
        [room] lässt mehr Platz in der Spalte als ein Wurf in Spalte { $other }
        [next] lässt dem nächsten Block, der { $block }, mehr Fusionen als Spalte { $other }
        [spared] erspart es dem nächsten Block, der { $block }, einen kleineren zu begraben, anders als Spalte { $other }
        [near] landet geordnet auf der { $block }, näher an der eigenen Größe als in Spalte { $other }
        [left] landet ohne kleineren Block zur Linken, anders als Spalte { $other }
        [waits] denkt voraus und wartet auf eine bessere Fusion als die in Spalte { $other }
       *[later] denkt voraus und lässt den kommenden Blöcken bessere Plätze als Spalte { $other }
    }.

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
