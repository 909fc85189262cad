cannot-hold = Kein Wurf bringt { $points } bei „{ $box }“.
wrong-yahtzee-bonus = Nach diesen Regeln kann dieser Zettel keinen Yahtzee-Bonus von { $bonus } haben.
wrong-upper-bonus = Mit { $upper } in den oberen Feldern kann der Bonus nicht { $bonus } sein.
dice-count = Gib alle fünf Würfel an oder keinen.
wrong-end =
    { $over ->
        [yes] Ein Feld ist noch frei, also ist das Spiel nicht vorbei.
       *[no] Der Zettel ist voll, also ist das Spiel vorbei.
    }
too-many-rolls = Eine Runde hat nur drei Würfe.
wrong-rolls-left =
    { $rolled ->
        [yes] Es wurde schon gewürfelt, also sind höchstens zwei Würfe übrig.
       *[no] Es wurde noch nicht gewürfelt, also sind alle drei Würfe übrig.
    }
kept-die-changed = Würfel { $die } wurde gehalten und zeigt daher weiter die { $face }.
wrong-skip = Nur der ersten Eingabe einer Runde können Würfe vorausgehen, und höchstens zwei.
no-rolls-left = Gib an, wie viele Würfe übrig sind.

card = Der Zettel. Lass freie Felder leer.
dice = Die Würfel, falls schon gewürfelt wurde
die = Würfel { $number }
rolls-left = Übrige Würfe
yahtzee-bonus = Yahtzee-Bonus
new-dice =
    { $first ->
        [yes] Gib die fünf Würfel ein: den letzten Wurf oder, wenn du Tipps willst, den ersten.
       *[no] Gib die neu geworfenen Würfel ein.
    }
score-pad = Echte Würfel
score-pad-note = Jeden Wurf eingeben, mit Coach
