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
falls =
    Шанс продержаться ещё { $horizon } { $turns ->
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
    } падает с { $best } до { $played }.
trouble =
    Трудности начались на ходу { $number }, когда шанс обычного игрока продержаться ещё { $horizon } { $turns ->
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
    } оценивался в { $chance }.
blame =
    Он упал до { $chance }{ $blame ->
        [choices] , и только из-за ваших решений.
        [luck] , и только из-за невезения с { $dealt ->
            [blocks] блоками
           *[tiles] новыми плитками
        }.
       *[both] : на { $choices } из-за ваших решений и на { $luck } из-за невезения.
    }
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
luck =
    С { $dealt ->
        [blocks] блоками
       *[tiles] новыми плитками
    } вам { $luck ->
        [good] везло
        [bad] не везло
       *[even] везло примерно как обычно
    }.
