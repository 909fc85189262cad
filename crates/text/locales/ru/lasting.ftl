measure = Шанс продержаться
chance = { $chance }
amount =
    { $hedge ->
        [under] меньше { $amount }
       *[about] около { $amount }
    }
graded = { $grade }, потеря в шансах продержаться — { $amount }
reckless = { $grade }, есть риск сразу проиграть
value =
    Шанс обычного игрока продержаться ещё { $horizon } { $turns ->
        [drops] { $horizon ->
            [one] бросок
            [few] броска
           *[many] бросков
        }
       *[moves] { $horizon ->
            [one] ход
            [few] хода
           *[many] ходов
        }
    }: около { $chance }
standing =
    В последней позиции тренер оценивает шанс обычного игрока продержаться ещё { $horizon } { $turns ->
        [drops] { $horizon ->
            [one] бросок
            [few] броска
           *[many] бросков
        }
       *[moves] { $horizon ->
            [one] ход
            [few] хода
           *[many] ходов
        }
    } в { $chance }.
trouble = По оценке тренера, трудности, погубившие партию, начались на ходу { $number }.
