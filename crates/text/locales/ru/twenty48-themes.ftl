name =
    { $theme ->
        [corner] Угол
        [order] Порядок плиток
        [joins] Упущенные слияния
        [room] Свободное место
       *[planning] Расчёт наперёд
    }
