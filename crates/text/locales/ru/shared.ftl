close = Закрыть
play = Играть
resume = Продолжить
replay = Повтор
review = Разбор
share = Поделиться
export = Экспорт
practise = Решать
your-games = Ваши партии
best = Рекорд
daily-name =
    { $practice ->
        [yes] Тренировка, { $day }
       *[no] Игра дня, { $day }
    }
no-figure = –
percent = { $share }
stopped = Что-то пошло не так
stopped-advice = Страница перестала работать. Обновите её, чтобы продолжить с последнего сохранённого хода.
reload = Обновить
