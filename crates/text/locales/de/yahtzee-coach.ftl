measure = Erwartete Punkte
unit = Punkte
amount =
    { $hedge ->
        [under] unter { $amount } { $amount ->
            [one] Punkt
           *[other] Punkte
        }
        [about] etwa { $amount } { $amount ->
            [one] Punkt
           *[other] Punkte
        }
       *[exact] { $amount } { $amount ->
            [one] Punkt
           *[other] Punkte
        }
    }

roll-all =
    { $form ->
        [command] Wirf alle fünf
        [subject] Wirfst du alle fünf
       *[noun] alle fünf zu werfen
    }
keep =
    { $form ->
        [command] Halte { $dice }
        [subject] Hältst du { $dice }
       *[noun] { $dice } zu halten
    }
score =
    { $form ->
        [command] Trag { $points } bei „{ $box }“ ein
        [subject] Trägst du { $points } bei „{ $box }“ ein
       *[noun] { $points } bei „{ $box }“ einzutragen
    }

one-die =
    { $alone ->
        [yes] die { $face }
       *[no] eine { $face }
    }
all-of-a-face =
    { $face ->
        [1] die Einser
        [2] die Zweier
        [3] die Dreier
        [4] die Vierer
        [5] die Fünfer
       *[6] die Sechser
    }
upper-goal =
    { $count ->
        [3] mindestens drei
        [4] mindestens vier
       *[5] fünf
    } { $face ->
        [1] Einser
        [2] Zweier
        [3] Dreier
        [4] Vierer
        [5] Fünfer
       *[6] Sechser
    }
need =
    { $only ->
        [fullHouse] Du brauchst { $points }: Da hilft nur ein Full House.
        [smallStraight] Du brauchst { $points }: Da hilft nur eine kleine Straße.
        [largeStraight] Du brauchst { $points }: Da hilft nur eine große Straße.
        [yahtzee] Du brauchst { $points }: Da hilft nur ein Yahtzee.
        [yatzy] Du brauchst { $points }: Da hilft nur ein Yatzy.
       *[none] Du brauchst { $points }.
    }
lower-goal =
    { $box ->
        [threeKind] einen Dreierpasch
        [fourKind] einen Viererpasch
        [fullHouse] ein Full House
        [smallStraight] eine kleine Straße
        [largeStraight] eine große Straße
        [onePair] ein Paar
        [twoPairs] zwei Paare
        [yatzy] einen Yatzy
       *[yahtzee] einen Yahtzee
    }

reason =
    { $move }: { $purpose ->
        [bonus] bringt einen Bonus von { $gain };{" "}
        [goal] { $chance } Chance auf { $aim };{" "}
        [mean] zielt auf etwa { $gain } bei „{ $aim }“;{" "}
       *[none] {""}
    }{ $margin ->
        [opening] perfektes Spiel bringt ab hier im Schnitt { $points }
        [only] der einzig mögliche Zug
        [level] genauso gut, wie { $other }
        [hair] einen Hauch besser, als { $other }
       *[ahead] { $points } Punkte besser, als { $other }
    }.
expectation = Perfektes Spiel bringt im Schnitt { $score } Punkte.
account =
    { $over ->
        [yes] Die Würfel haben
       *[no] Bisher haben die Würfel
    } { $luck ->
        [0] dir weder genützt noch geschadet
       *[other] { $unlucky ->
            [yes] dir { $luck } genommen
           *[no] dir { $luck } geschenkt
        }
    }, und deine Entscheidungen haben { $cost ->
        [0] { $flawless ->
            [yes] nichts
           *[no] weniger als einen Punkt
        }
       *[other] { $cost }
    } gekostet.

why-bonus =
    { $lost ->
        [yes] { $played }, ist der obere Bonus nicht mehr erreichbar
       *[no] { $played }, liegt deine Chance auf den oberen Bonus bei { $low }
    }; { $earned ->
        [yes] { $best }, sichert dir den Bonus
       *[no] { $lost ->
            [yes] { $best }, lässt dir eine Chance von { $high }
           *[no] { $best }, hebt sie auf { $high }
        }
    }.
why-goal =
    { $none ->
        [yes] { $played }, verzichtest du in dieser Runde auf { $goal }
       *[no] { $played }, liegt deine Chance auf { $goal } in dieser Runde bei { $low }
    }; { $sure ->
        [yes] { $best }, führt sicher zum Ziel
       *[no] { $none ->
            [yes] { $best }, führt in { $high } der Fälle zum Ziel
           *[no] { $best }, hebt sie auf { $high }
        }
    }.
why-points =
    { $played }, { $flaw ->
        [box] verbrauchst du ein Feld, das dir später fehlt
        [later] kostet dich das später Punkte
       *[now] verschenkst du Punkte
    }; { $best }, bringt in dieser Runde { $mean ->
        [yes] im Schnitt{" "}
       *[no] {""}
    }{ $bonuses ->
        [yes] samt Boni{" "}
       *[no] {""}
    }{ $first ->
        [more] { $now } mehr
        [less] { $now } weniger
       *[same] gleich viel
    }{ $then ->
        [more] { $first ->
            [less] , in späteren Runden aber { $later } mehr
           *[other] {" "}und in späteren Runden { $later } mehr
        }
        [less] {" "}und in späteren Runden nur { $later } weniger
       *[same] {""}
    }.
