title = Учёба
course = Курс
go-on =
    { $first ->
        [yes] Начать курс
       *[no] Продолжить
    }
stars = Звёзд: { $stars } из { $all }
worth-of-rules =
    Программы, знающие только это, { $unit ->
        [drops] делают в Блице бросков: около { $mean }
        [guesses] тратят попыток: { $mean } и больше
       *[points] набирают очков: около { $mean }
    }.
worth-in-percent =
    С этим приёмом программы { $unit ->
        [drops] держатся в Блице примерно на { $gain } дольше
       *[points] набирают примерно на { $gain } больше
    }.
worth-in-guesses = С этим приёмом программы экономят примерно { $guesses } попытки на код.
worth-in-codes =
    С этим приёмом программы экономят попытку примерно на { $codes } { $codes ->
        [one] код
        [few] кода
       *[many] кодов
    }.
offer = Впервые здесь? Короткая глава научит играть.
take-offer = Покажите
no-such-chapter = Главы «{ $name }» нет.
no-such-theme = Задач на тему «{ $name }» нет.
not-saved = Хранилище недоступно или заполнено: звёзды и рейтинг не сохраняются.
rated-puzzles = Задачи на рейтинг
rated-note =
    { $sure ->
        [yes] Ваш рейтинг: { $rating }
       *[no] Ваш рейтинг: около { $rating }
    }
unrated-note = Подстраиваются под вас
mistakes = Ваши ошибки
mistakes-note = К повтору: { $due }
weakest = Самая слабая тема
themes = Задачи по темам
theme-note =
    { $tried ->
        [0] Не решались
       *[other] Решено { $solved } из { $tried }
    }
no-level = Закончите партию без помощи, чтобы узнать свой уровень.
actions = Действия в главе
setting = Тренер расставляет позицию…
stage = Этап { $number } из { $all }
moves-left =
    { $moves ->
        [one] Остался { $moves } ход.
        [few] Осталось { $moves } хода.
       *[many] Осталось { $moves } ходов.
    }
no-poor-move = Не делайте слабых ходов.
short = После хода «{ $move }» оставшихся ходов может не хватить.
last-short = Ход «{ $move }» последний, а цель не достигнута.
lost = После хода «{ $move }» партию можно проиграть.
taken-back = Ход отменён.
try-this = Попробуйте: { $move }.
stage-done =
    { $stars ->
        [3] Готово, без единой ошибки!
        [2] Готово, с одной ошибкой или советом.
       *[other] Готово. Пройдите ещё раз, чтобы получить больше звёзд.
    }
chapter-done =
    { $whole ->
        [yes] Глава пройдена.
       *[no] Это был последний этап. Некоторые ещё не решены.
    }
its-puzzles = Задачи к главе
next-chapter = Следующая глава
all-chapters = Все главы
again = Заново
the-idea = Идея
