measure = Ожидаемый счёт
unit = очки
amount =
    { $hedge ->
        [under] меньше { $amount } { $amount ->
            [one] очка
            [few] очков
            [many] очков
           *[other] очка
        }
        [about] около { $amount } { $amount ->
            [one] очка
            [few] очков
            [many] очков
           *[other] очка
        }
       *[exact] { $amount } { $amount ->
            [one] очко
            [few] очка
            [many] очков
           *[other] очка
        }
    }
roll-all =
    { $form ->
        [command] Перебросить все пять
        [subject] Если перебросить все пять
       *[noun] перебросить все пять
    }
keep =
    { $form ->
        [command] Оставить { $dice }
        [subject] Если оставить { $dice }
       *[noun] оставить { $dice }
    }
score =
    { $form ->
        [command] Записать { $points } в «{ $box }»
        [subject] Если записать { $points } в «{ $box }»
       *[noun] записать { $points } в «{ $box }»
    }
one-die =
    { $alone ->
        [yes] {""}
       *[no] одну{" "}
    }{ $face ->
        [1] единицу
        [2] двойку
        [3] тройку
        [4] четвёрку
        [5] пятёрку
       *[6] шестёрку
    }
all-of-a-face =
    { $face ->
        [1] единицы
        [2] двойки
        [3] тройки
        [4] четвёрки
        [5] пятёрки
       *[6] шестёрки
    }
upper-goal =
    { $count ->
        [3] не меньше трёх
        [4] не меньше четырёх
       *[5] пять
    } { $face ->
        [1] единиц
        [2] двоек
        [3] троек
        [4] четвёрок
        [5] пятёрок
       *[6] шестёрок
    }
need =
    { $only ->
        [fullHouse] Нужно набрать { $points }: спасёт только фулл-хаус.
        [smallStraight] Нужно набрать { $points }: спасёт только малый стрит.
        [largeStraight] Нужно набрать { $points }: спасёт только большой стрит.
        [yahtzee] Нужно набрать { $points }: спасёт только ятзи.
        [yatzy] Нужно набрать { $points }: спасёт только Yatzy.
       *[none] Нужно набрать { $points }.
    }
lower-goal =
    { $box ->
        [threeKind] сет
        [fourKind] каре
        [fullHouse] фулл-хаус
        [smallStraight] малый стрит
        [largeStraight] большой стрит
        [onePair] пару
        [twoPairs] две пары
        [yatzy] Yatzy
       *[yahtzee] ятзи
    }
reason =
    { $move }: { $purpose ->
        [bonus] это даёт бонус { $gain };{" "}
        [goal] шанс собрать { $aim } — { $chance };{" "}
        [mean] расчёт примерно на { $gain } в графе «{ $aim }»;{" "}
       *[none] {""}
    }{ $margin ->
        [opening] идеальная игра отсюда даёт в среднем { $points }
        [only] других ходов нет
        [level] не хуже, чем { $other }
        [hair] чуть-чуть лучше, чем { $other }
       *[ahead] на { $points } { $points ->
            [one] очко
            [few] очка
            [many] очков
           *[other] очка
        } лучше, чем { $other }
    }.
expectation = Идеальная игра даёт в среднем { $score }.
account =
    { $over ->
        [yes] Кубики
       *[no] Пока что кубики
    } { $luck ->
        [0] ничего не дали и не отняли
       *[other] { $unlucky ->
            [yes] отняли у вас { $luck }
           *[no] дали вам +{ $luck }
        }
    }, а на своих решениях вы { $cost ->
        [0] { $flawless ->
            [yes] ничего не потеряли
           *[no] потеряли меньше очка
        }
       *[other] потеряли { $cost }
    }.
why-bonus =
    { $lost ->
        [yes] { $played }, верхнего бонуса уже не достичь
       *[no] { $played }, шанс на верхний бонус — { $low }
    }; { $earned ->
        [yes] если { $best }, бонус ваш
       *[no] { $lost ->
            [yes] если { $best }, шанс на него — { $high }
           *[no] если { $best } — { $high }
        }
    }.
why-goal =
    { $none ->
        [yes] { $played }, в этот ход уже не собрать { $goal }
       *[no] { $played }, шанс собрать { $goal } в этот ход — { $low }
    }; { $sure ->
        [yes] если { $best }, успех обеспечен
       *[no] { $none ->
            [yes] если { $best }, шанс на это — { $high }
           *[no] если { $best } — { $high }
        }
    }.
why-points =
    { $played }, вы { $flaw ->
        [box] займёте графу, которая понадобится позже
        [later] потеряете очки позже
       *[now] недоберёте очки
    }. Если { $best }, в этот ход{ $bonuses ->
        [yes] {" "}с учётом бонусов
       *[no] {""}
    } выйдет { $mean ->
        [yes] в среднем{" "}
       *[no] {""}
    }{ $first ->
        [more] на { $now } больше
        [less] на { $now } меньше
       *[same] столько же
    }{ $then ->
        [more] { $first ->
            [less] , зато в следующие — на { $later } больше
           *[other] , а в следующие — на { $later } больше
        }
        [less] , а в следующие — лишь на { $later } меньше
       *[same] {""}
    }.
