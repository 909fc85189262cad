title = Сегодня
title-note = У всех одна удача
unplayed = Не сыграно
par-of = Пар { $score }
par = Пар (средний)
par-note = Пар — это счёт компьютера среднего уровня при той же удаче.
no-streak = Закончите любую, чтобы начать серию.
streak-at-stake = Закончите любую, чтобы сохранить серию ({ $days }).
next-day =
    { $hours ->
        [0] Новые партии через { $minutes } мин
       *[other] Новые партии через { $hours } ч { $minutes } мин
    }
share = Поделиться днём
shared-heading = TinyGames, { DATE($day, style: "year") }
due = повторить: { $puzzles }
milestones = Достижения
reached = Впервые: { $milestone }
reached-on = { DATE($day, style: "year") }
not-reached = Пока нет
milestones-note = Они засчитываются в готовых режимах, до первой подсказки.
milestone =
    { $kind ->
        [tile] Плитка { $number }
        [chain] Цепочка из { $number }
        [drops] Бросков за партию: { $number }
        [bonus] Верхний бонус
        [yahtzee] Пять одинаковых
        [score] Счёт { $number }
        [guesses] Код с { $number } попыток
       *[codes] { $number ->
            [1] Разгаданный код
           *[other] Кодов за партию: { $number }
        }
    }
finished = пройдено дней: { $days }
