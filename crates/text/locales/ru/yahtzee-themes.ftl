name =
    { $theme ->
        [upper-bonus] Верхний бонус
        [straight] Стриты
        [full-house] Фулл-хаус
        [of-a-kind] Одинаковые кубики
        [chance-box] Шанс про запас
        [which-box] Выбор графы
       *[which-dice] Что оставить, что бросить
    }
