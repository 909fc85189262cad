title = Колодец
preset-name =
    { $preset ->
        [classic] Классика
       *[rush] Блиц
    }
preset-note =
    { $preset ->
        [classic] 2 и 4: марафон
       *[rush] От 2 до 64: быстро и остро
    }
option-label =
    { $option ->
        [columns] Столбцы
        [rows] Ряды
       *[deal] Набор
    }
option-word =
    { $word ->
        [classic] классический
       *[wide] широкий
    }
option-choice =
    { $word ->
        [classic] 2 и 4
       *[wide] От 2 до 64
    }
option-change =
    { $option ->
        [columns] столбцов { $value }
        [rows] рядов { $value }
       *[deal] набор { $value }
    }
figure-label = Лучшая цепочка
summary =
    { $drops } { $drops ->
        [one] бросок
        [few] броска
       *[many] бросков
    }, лучшая цепочка — { $chain }.
no-such-column = Столбца { $column } нет: в этом колодце их { $columns }.
column-range = Столбцы — от 1 до { $columns }.
full-warning = Столбец { $column } полон. Ещё один бросок туда закончит игру.
aimed =
    Над столбцом { $column }: { $top ->
        [0] пусто
       *[other] { $room ->
            [0] полон, конец игры
           *[other] сверху { $top }, свободно { $room }
        }
    }.
drop =
    Бросить { $block } в столбец { $column }: { $top ->
        [0] пусто
       *[other] { $room ->
            [0] полон, конец игры
           *[other] сверху { $top }, свободно { $room }
        }
    }
dropped =
    Блок { $block } брошен в столбец { $column }{ $joins ->
        [0] {""}
        [1] , собрано { $made }
       *[other] , собрано { $made } цепочкой из { $joins }
    }{ $state ->
        [over] .
        [full] , столбец полон; в руке { $hand }, далее { $next }.
       *[open] ; в руке { $hand }, далее { $next }.
    }
logged =
    { $block } в столбец { $column }{ $joins ->
        [0] {""}
        [1] {""}
       *[other] , цепочка ×{ $joins }
    }
prompt-all-full = Колодец полон. Любой бросок закончит игру.
prompt-full = Осторожно: бросок в полный столбец закончит игру.
prompt-crowded = Осторожно: столбец почти полон.
prompt-start = Выберите столбец. Одинаковые блоки сливаются.
prompt-play = Следующая цель — { $target }. Держите столбцы низкими.
verdict = Колодец переполнен
caption = Колодец, ряд 1 на дне. В руке { $hand }, далее { $next }.
drops = Броски
next = Далее
full = Полон
chain = Цепочка ×{ $joins }
tip-drop =
    { $by-touch ->
        [yes] Коснитесь столбца, чтобы бросить блок.
       *[no] Бросьте блок клавишей от 1 до { $columns }.
    }
tip-twin = Бросьте на другой блок { $block }: они сольются.
tip-join = Одинаковые блоки сливаются и бок о бок.
tip-low = Держите столбцы низкими. Переполнение — конец игры.
rule-drop = Бросайте каждый блок в один из столбцов. Следующий блок всегда виден.
rule-join = Одинаковые блоки при касании сливаются в один, и его число идёт вам в счёт. Вертикальная пара сливается в нижнюю клетку, горизонтальная — в левую.
rule-chain = Блоки падают в пустоты и могут слиться снова, по цепочке. Первой сливается нижняя пара, считая слева.
rule-end = Бросок в полный столбец заканчивает игру, даже если блок мог бы слиться.
rule-presets = В «Классике» выпадают 2 и 4. В «Блице» колодец мельче, а блоки — от 2 до 64.
keys-drop = Вниз, Пробел, Enter
does-drop-there = Бросить в этот столбец
does-aim = Прицелиться
does-drop = Бросить
target = Цель
target-made = { $block }!
