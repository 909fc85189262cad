title = 2048
preset-name =
    { $preset ->
        [classic] Классика
        [tight] Теснота
       *[roomy] Простор
    }
preset-note =
    { $preset ->
        [classic] 4 × 4, до 2048
        [tight] 3 × 3, до 256
       *[roomy] 5 × 5, до 8192
    }
board-size = { $size } × { $size }
goal-out-of-reach = На поле { $size } × { $size } не собрать плитку больше { $largest }, так что эта цель недостижима. Но можно играть на очки.
option-label =
    { $option ->
        [size] Размер поля
       *[goal] Цель
    }
option-change =
    { $option ->
        [size] { $value } × { $value }
       *[goal] цель { $value }
    }
figure-label = Старшая плитка
summary =
    Старшая плитка { $largest }, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
slide =
    Сдвиг { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }
blocked =
    { $direction ->
        [up] Вверх
        [down] Вниз
        [left] Влево
       *[right] Вправо
    } сдвигать нечего.
slid =
    Сдвиг { $direction ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }{ $joins ->
        [0] {""}
       *[other] , собрано { $made }
    }{ $won ->
        [yes] , цель достигнута
       *[no] {""}
    }, новая плитка { $new }: ряд { $row }, столбец { $column }.
prompt-start = Сдвигайте плитки. Одинаковые сливаются.
prompt-goal = Объединяйте плитки, чтобы собрать { $goal }.
prompt-won = Вы собрали { $goal }! Играйте дальше на очки.
banner = { $goal }!
verdict-won = Вы собрали { $goal }
verdict-stuck = Ходов больше нет
caption = Поле
tip-slide =
    { $by-touch ->
        [yes] Смахните, чтобы сдвинуть все плитки.
       *[no] Нажмите стрелку, чтобы сдвинуть плитки.
    }
tip-join = Сдвиньте две одинаковые плитки вместе.
tip-room = Каждый ход добавляет плитку: берегите место.
rule-slide = Сдвигайте все плитки вверх, вниз, влево или вправо. Две одинаковые при встрече сливаются в одну, и её число идёт вам в счёт.
rule-once = Плитка сливается раз за ход, начиная с той стороны, куда вы сдвигаете: из 2 2 2 2 выйдет 4 4.
rule-new-tile = После каждого сдвига появляется новая плитка: 2 или, в одном случае из десяти, 4.
rule-goal = Соберите плитку-цель, чтобы победить, и играйте дальше на очки. Игра кончается, когда сдвигать нечего.
does-slide = Сдвиг
does-wasd = Вверх, влево, вниз, вправо
does-hjkl = Влево, вниз, вверх, вправо
