title = Ятзи
preset-name =
    { $preset ->
        [house] Домашние
        [yatzy] Yatzy
       *[official] Официальные
    }
preset-note =
    { $preset ->
        [house] Простые: без джокеров
        [yatzy] Скандинавские: 15 граф, с парами
       *[official] Джокеры и бонусы по 100
    }
option-label =
    { $option ->
       *[rules] Правила
    }
option-word =
    { $word ->
        [house] домашние
        [yatzy] Yatzy
       *[official] официальные
    }
option-choice =
    { $word ->
        [house] Домашние
        [yatzy] Yatzy
       *[official] Официальные
    }
option-change =
    { $option ->
       *[rules] правила { $value }
    }
figure-label = Частота бонуса
summary =
    В верхних графах { $upper }, { $bonus ->
        [yes] бонус получен
       *[no] без бонуса
    }.
not-rolled = Сначала бросьте кубики.
already-rolled = Кубики брошены: укажите, какие оставить.
no-roll-left = Бросков не осталось: выберите графу.
all-held = Оставлены все пять кубиков, бросать нечего.
box-filled = Графа «{ $box }» уже заполнена.
joker-forced = Этот джокер нужно записать в графу «{ $box }»: она ещё свободна.
joker-goes-low = Этот джокер нужно записать в нижнюю графу, пока есть свободная.
roll = Бросок
roll-again = Перебросить
pick-a-box = Выберите графу
rolls-left =
    ещё { $rolls } { $rolls ->
        [one] бросок
        [few] броска
       *[many] бросков
    }
roll-button = Бросок, в запасе { $rolls }
turn = Ход { $turn } из { $turns }
die-button =
    Кубик { $die }, { $face ->
        [0] не брошен
       *[other] выпало { $face }
    }
toggled =
    Кубик { $die } { $held ->
        [yes] оставлен
       *[no] отпущен
    }, на нём { $face }.
rolled = Выпало { LIST($dice, style: "commas") }. Осталось бросков: { $rolls }.
logged-roll = Выпало { LIST($dice, style: "spaces") }
keep = Брать
held = Взят
kept = Взят
key-hint = клавиша { $key }
cheer-yahtzee = { $box }!
cheer-bonus =
    { $bonuses ->
        [1] Бонус
       *[other] Бонусы
    } +{ $points }
category =
    { $box ->
        [ones] Единицы
        [twos] Двойки
        [threes] Тройки
        [fours] Четвёрки
        [fives] Пятёрки
        [sixes] Шестёрки
        [threeKind] Сет
        [fourKind] Каре
        [fullHouse] Фулл-хаус
        [smallStraight] Малый стрит
        [largeStraight] Большой стрит
        [yahtzee] Ятзи
        [onePair] Пара
        [twoPairs] Две пары
        [yatzy] Yatzy
       *[chance] Шанс
    }
category-note =
    { $box ->
        [fullHouse] 3 + 2 дают 25
        [smallStraight] 4 подряд дают 30
        [largeStraight] 5 подряд дают 40
        [yahtzee] 5 равных дают 50
       *[other] Сумма кубиков
    }
upper-note = Сумма «{ $face }»
tap-again = Нажмите ещё
joker = Джокер
yahtzee-with-bonus = Ятзи +{ $bonus }
box-button =
    Записать в графу «{ $box }», { $state ->
        [filled] заполнена: { $points }
        [offered] свободна, даёт { $points }
       *[open] свободна
    }
scored =
    В графу «{ $box }» записано { $points }{ $bonuses ->
        [0] {""}
        [1] , бонус { $bonus }
       *[other] , бонус { $bonus } и бонус { $second }
    }{ $over ->
        [yes] .
       *[no] , всего { $total }.
    }
upper = Верх
lower = Низ
bonus = Бонус
total = Итого
bonus-progress = { $upper }/{ $target }
prompt-confirm =
    Нажмите { $tapped ->
        [yes] ещё раз
       *[no] Enter
    }, чтобы записать { $points } в графу «{ $box }».
prompt-joker-upper = Ещё одно ятзи — джокер: он идёт в графу «{ $box }», пока она свободна.
prompt-joker-lower = Джокер! Графа «{ $box }» занята: любая нижняя даст полные очки.
prompt-joker-zero = Джокер, но нижние графы заняты: придётся записать 0 в верхнюю.
prompt-over = Таблица заполнена.
prompt-start = Бросьте кубики, чтобы начать.
prompt-turn = Ход { $turn } из { $turns }. Бросьте кубики.
prompt-five-alike = Пять одинаковых! Графа «{ $box }» даёт 50.
prompt-no-roll = Бросков не осталось. Выберите графу.
prompt-all-held = Оставлены все пять. Выберите графу или отпустите кубик.
prompt-first-hold = Оставьте нужные кубики и перебросьте остальные или выберите графу.
prompt-hold = Оставьте кубики и бросьте ещё или выберите графу.
verdict-superb = Блестящая партия
verdict-strong = Сильная партия
verdict-solid = Достойная партия
verdict-tough = Нелёгкая партия
caption = Кубики и таблица очков
item-heading = Название
value-heading = Значение
die-heading = Кубик { $die }
die-state =
    { $face ->
        [0] не брошен
       *[other] выпало { $face }{ $held ->
            [yes] , оставлен
           *[no] {""}
        }
    }
box-state =
    { $state ->
        [filled] заполнена: { $points }
        [offered] свободна, даёт { $points }
       *[open] свободна
    }
upper-bonus = Верхний бонус
upper-bonus-state = { $points }, набрано { $upper } из 63
yahtzee-bonus = Бонус за ятзи
tip-roll =
    { $by-touch ->
        [yes] Нажмите «Бросок», чтобы начать.
       *[no] Бросьте кубики пробелом.
    }
tip-hold =
    { $by-touch ->
        [yes] Отметьте, что оставить, и бросайте.
       *[no] 1–5 — оставить, пробел — бросить.
    }
tip-score =
    { $by-touch ->
        [yes] Нажмите графу дважды, чтобы записать очки.
       *[no] Стрелки выбирают графу, Enter записывает.
    }
tip-boxes = В каждую графу пишут один раз. Заполните все { $boxes }.
rule-turn = За ход бросайте пять кубиков до трёх раз, оставляя любые между бросками. Затем заполните одну свободную графу, даже если она даёт 0. Игра кончается, когда заполнены все 13.
rule-upper = Графы от «Единиц» до «Шестёрок» дают сумму кубиков с этим числом. Наберите в них 63 (по три кубика в каждой) и получите бонус 35.
rule-lower = Сет (три одинаковых), каре (четыре) и шанс дают сумму всех пяти кубиков. Фулл-хаус (три и два) даёт 25, четыре подряд — 30, пять подряд — 40, а пять одинаковых, ятзи, — 50.
rule-house = Домашние правила: пять одинаковых — это ещё и фулл-хаус.
rule-official = Официальные правила: когда графа «Ятзи» заполнена, пять одинаковых — джокер, и он даёт ещё 100, если в ней стоит 50. Он идёт в свою верхнюю графу, если та свободна, иначе в любую нижнюю за полные очки, иначе нулём в верхнюю.
does-roll = Бросить
does-hold = Оставить или отпустить кубик
does-choose = Выбрать графу
does-score = Записать в выбранную графу, иначе бросить
only-in-yatzy = Графа «{ $box }» есть только в Yatzy.
yatzy-note =
    { $box ->
        [onePair] Сумма пары
        [twoPairs] Сумма двух пар
        [threeKind] Сумма трёх
        [fourKind] Сумма четырёх
        [smallStraight] От 1 до 5: 15
        [largeStraight] От 2 до 6: 20
        [fullHouse] 3 + 2: их сумма
        [yahtzee] 5 равных дают 50
       *[other] Сумма кубиков
    }
rule-yatzy = В Yatzy 15 граф, а бонус равен 50. Пара, две пары, сет, каре и фулл-хаус дают сумму составляющих их кубиков. Стриты: от 1 до 5 за 15 и от 2 до 6 за 20. Джокеров нет.
