name =
    { $theme ->
        [opening] Первая попытка
        [ignored-clue] Неучтённый ответ
        [nothing-new] Бесполезная попытка
        [weak-guess] Слабая попытка
        [test-guess] Сначала разведка
       *[last-tries] Последние попытки
    }
