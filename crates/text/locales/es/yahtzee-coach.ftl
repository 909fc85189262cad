measure = Puntuación esperada
unit = puntos
amount =
    { $hedge ->
        [under] menos de { $amount } { $amount ->
            [one] punto
           *[other] puntos
        }
        [about] cerca de { $amount } { $amount ->
            [one] punto
           *[other] puntos
        }
       *[exact] { $amount } { $amount ->
            [one] punto
           *[other] puntos
        }
    }

roll-all =
    { $form ->
        [command] Tirar los cinco dados
        [subject] Tirar los cinco dados
       *[noun] tirar los cinco dados
    }
keep =
    { $form ->
        [command] Guardar { $dice }
        [subject] Guardar { $dice }
       *[noun] guardar { $dice }
    }
score =
    { $form ->
        [command] Anotar { $points } en { $box }
        [subject] Anotar { $points } en { $box }
       *[noun] anotar { $points } en { $box }
    }

one-die =
    { $alone ->
        [yes] el { $face }
       *[no] un solo { $face }
    }
all-of-a-face =
    { $face ->
        [1] los unos
        [2] los doses
        [3] los treses
        [4] los cuatros
        [5] los cincos
       *[6] los seises
    }
upper-goal =
    { $count ->
        [3] al menos tres
        [4] al menos cuatro
       *[5] cinco
    } { $face ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
       *[6] seises
    }
need =
    { $only ->
        [fullHouse] Necesitas { $points }: solo sirve un full.
        [smallStraight] Necesitas { $points }: solo sirve una escalera corta.
        [largeStraight] Necesitas { $points }: solo sirve una escalera larga.
        [yahtzee] Necesitas { $points }: solo sirve un Yahtzee.
        [yatzy] Necesitas { $points }: solo sirve un Yatzy.
       *[none] Necesitas { $points }.
    }
lower-goal =
    { $box ->
        [threeKind] un trío
        [fourKind] un póker
        [fullHouse] un full
        [smallStraight] una escalera corta
        [largeStraight] una escalera larga
        [onePair] una pareja
        [twoPairs] una doble pareja
        [yatzy] un Yatzy
       *[yahtzee] un Yahtzee
    }

reason =
    { $move }: { $purpose ->
        [bonus] gana un bono de { $gain };{" "}
        [goal] { $chance } de lograr { $aim };{" "}
        [mean] aspira a cerca de { $gain } en { $aim };{" "}
       *[none] {""}
    }{ $margin ->
        [opening] desde aquí, el juego óptimo promedia { $points }
        [only] es la única jugada
        [level] vale tanto como { $other }
        [hair] apenas mejor que { $other }
       *[ahead] { $points } puntos mejor que { $other }
    }.
expectation = El juego óptimo promedia { $score }.
account =
    { $over ->
        [yes] Los dados
       *[no] Hasta aquí, los dados
    } { $luck ->
        [0] fueron neutros
       *[other] { $unlucky ->
            [yes] te quitaron { $luck }
           *[no] te dieron +{ $luck }
        }
    } y tus decisiones { $cost ->
        [0] { $flawless ->
            [yes] no costaron nada
           *[no] costaron menos de un punto
        }
       *[other] costaron { $cost }
    }.

why-bonus =
    { $lost ->
        [yes] { $played } deja el bono superior fuera de tu alcance
       *[no] { $played } deja tu probabilidad de lograr el bono superior en { $low }
    }; { $earned ->
        [yes] { $best } lo consigue
       *[no] { $lost ->
            [yes] { $best } deja su probabilidad en { $high }
           *[no] { $best } la sube a { $high }
        }
    }.
why-goal =
    { $none ->
        [yes] { $played } es renunciar a { $goal } en este turno
       *[no] { $played } deja en { $low } tu probabilidad de lograr { $goal } en este turno
    }; { $sure ->
        [yes] al { $best }, sale seguro
       *[no] { $none ->
            [yes] al { $best }, sale { $high } de las veces
           *[no] { $best } la sube a { $high }
        }
    }.
why-points =
    { $played } { $flaw ->
        [box] gasta una casilla que necesitarás después
        [later] cuesta puntos más adelante
       *[now] deja escapar puntos
    }: { $mean ->
        [yes] en promedio, { $best }
       *[no] { $best }
    } da { $first ->
        [more] { $now } más
        [less] { $now } menos
       *[same] lo mismo
    } en este turno{ $bonuses ->
        [yes] {" "}contando los bonos
       *[no] {""}
    }{ $then ->
        [more] { $first ->
            [less] , pero { $later } más en los siguientes
           *[other] , y { $later } más en los siguientes
        }
        [less] , y solo { $later } menos en los siguientes
       *[same] {""}
    }.
