name =
    { $theme ->
        [buried] Заваленные блоки
        [chains] Упущенные слияния и цепочки
        [height] Высокие столбцы
        [next-block] Следующий блок
        [order] Порядок блоков
       *[planning] Расчёт наперёд
    }
