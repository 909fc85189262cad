margin-best = лучший
chance-to-win = Шанс на победу: { $chance }
gamble = { $move }: { $chance } на победу против { $usual } при игре на очки.
slight-gamble = { $move }: { $chance } на победу, чуть больше, чем при игре на очки.
margin-none = не хуже
margin-slight = чуть хуже
margin =
    { $more-is-worse ->
        [yes] +{ $amount }
       *[no] −{ $amount }
    }
value =
    { $exact ->
        [yes] { $measure }: { $value }
       *[no] { $measure }: около { $value }
    }
ready = Разбор готов.
still-working = Итоги предварительные: разбор ещё идёт.
look-again = Посмотрите ещё раз на ход { $number }: { $tip }.
verdict =
    { $level ->
        [flawless] Безупречная игра.
        [excellent] Отличная игра.
        [strong] Сильная игра.
        [sound] Добротная игра, но есть куда расти.
        [uneven] Неровная игра.
        [rough] Трудная партия: есть на чём поучиться.
        [calm] Ошибок нет, но и рисковать было почти нечем.
       *[none] Выбирать было не из чего.
    }
fortune =
    { $good ->
        [yes] Повезло: выгода — { $amount }.
       *[no] Не повезло: потеря — { $amount }.
    }
fortune-even = Везло как обычно.
by-grade = Решения по оценкам
habits = Привычки
habit-kept = { $kept } из { $chances }
habit-next = Займитесь этим
range = { $measure }: от { $worst } до { $best }
numbered-move = Ход { $number }: { $move }
graded = { $grade }, потеря — { $cost }
try-again = Ещё раз
as-table = График в виде таблицы
table-caption =
    { $every ->
        [1] { $measure } в начале: { $value }.
       *[other] { $measure } в начале: { $value }. Показано одно решение из { $every }.
    }
table-move = Ход
table-grade = Оценка
table-after = { $measure } после хода
table-row = { $number }. { $move }
move-number = Ход { $number }.
no-choice = Здесь выбора нет.
was-best = { $move }: лучший ход.
was-graded = { $move }: { $graded }.
best-is = Лучший ход: { $move }.
here-is-best = Вот лучший ход.
prospects = { $measure }: { $value }.
