title =
    { $chapter ->
        [rules] Die erste Runde
        [of-a-kind] Pasche
        [straight] Straßen
        [upper-bonus] Der obere Bonus
        [chance-box] Die Chance aufsparen
        [which-dice] Würfel für freie Felder
       *[which-box] Was du opferst
    }
idea =
    { $chapter ->
        [rules] Würfle bis zu dreimal und halte dazwischen die Würfel, die du behalten willst. Dann fülle ein freies Feld; jedes zeigt, was es bringt.
        [of-a-kind] Die meisten Felder zahlen für gleiche Würfel, also sammle mit deinen Würfen eine Zahl. Halte alle Würfel der häufigsten, denn es können nur mehr werden.
        [straight] Die beiden Straßen bringen 30 und 40 und kommen selten von selbst. Solange eine frei ist, halte vier in Folge, oder drei, wenn du nichts Besseres hast.
        [upper-bonus] Mit 63 in den oberen Feldern bekommst du 35 dazu. Drei von jeder Zahl ergeben genau 63, also miss jedes obere Feld an drei Würfeln.
        [chance-box] Die Chance nimmt jeden Wurf, rettet so eine späte Runde vor der Null und bringt selbst dann im Schnitt 23. Trag einen schwachen Wurf in ein billiges Feld ein.
        [which-dice] Würfel lohnen sich nur für ein Feld, das noch frei ist. Schau vor dem Halten auf den Zettel und gib ein Paar auf, dessen Feld schon voll ist.
       *[which-box] Ein Feld ist wert, was es jetzt bringt, minus dem, was es später brächte. Fülle schwere Felder, wenn es geht, und opfere sonst das mit dem kleinsten Verlust.
    }
example =
    { $chapter ->
        [rules] Hier werden die Dreier gehalten, und der letzte Wurf ergibt ein Full House.
        [of-a-kind] Hier werden aus zwei Fünfen vier, für 20 Punkte bei „Fünfer“.
        [straight] Hier wird 2-3-4-5 gehalten, und im letzten Wurf vollendet eine 6 die große Straße.
        [upper-bonus] Hier kommen vier Sechsen für 24 in „Sechser“, obwohl „Viererpasch“ 28 brächte.
        [chance-box] Hier kommt ein schwacher Wurf für 2 in „Einser“, obwohl „Chance“ 15 brächte.
        [which-dice] Hier ist „Sechser“ belegt, also werden die Vieren gehalten und die Sechsen neu gewürfelt.
       *[which-box] Hier passt nichts, also kommt die Null in „Yahtzee“, das am seltensten gelingt.
    }
term =
    { $term ->
        [turns] { $number ->
            [1] Spiel diese Runde.
           *[other] Spiel { $number } Runden.
        }
        [bonus] Hol dir den oberen Bonus.
       *[box] { $number ->
            [0] Hol Punkte in „{ $box }“.
           *[other] Trag mindestens { $number } in „{ $box }“ ein.
        }
    }
