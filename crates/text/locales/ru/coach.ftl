grade =
    { $grade ->
        [best] лучший ход
        [good] хороший ход
        [inaccuracy] неточность
        [mistake] ошибка
       *[blunder] зевок
    }
grade-heading =
    { $grade ->
        [best] Лучший
        [good] Хороший
        [inaccuracy] Неточность
        [mistake] Ошибка
       *[blunder] Зевок
    }
impossible-position = Тренер не может оценить эту позицию: в игре она невозможна.
chance =
    { $hedge ->
        [under] меньше { $chance }
        [over] больше { $chance }
       *[exact] { $chance }
    }
