tab-title = { $game } · TinyGames
all-games = Все игры
score =
    { $assisted ->
        [yes] С помощью
       *[no] Счёт
    }
game-controls = Управление игрой
game-actions = Действия в игре
undo = Отмена
redo = Вернуть
hint = Совет
new-game = Новая игра
menu = Меню
new-game-started = Новая игра.
started-over = Вы начали заново. Прошлая партия сохранена.
go-back = Вернуться к ней
help-warning = Помощь тренера или отмена хода даёт партии метку «с помощью». Дальше очки в рекорд не идут.
ask-again = Повторите, чтобы продолжить.
help-anyway =
    { $help ->
        [hint] Показать совет
        [watch] Всё же смотреть
       *[undo] Всё же отменить
    }
plays-on-in-copy = Результат сохранён, а это копия.
eviction-warning = Ваши партии есть только в этом браузере, и он может их удалить.
keep-safe = Сберечь их
latest-moves = Последние ходы
no-moves-yet = Здесь будут ваши ходы.
final-score = Игра окончена. Счёт { $score }.
no-move-to-coach = Игра окончена: откройте разбор.
play-again = Ещё раз
todays-daily = Игра дня
next-daily = Далее: { $game }
new-best = Новый рекорд!
perfect-play = У тренера
streak = Дней подряд
first-result = Теперь побейте этот счёт.
practice-result = Повтор не идёт в рекорд.
assisted-result =
    { $before ->
        [0] Партия сыграна с помощью и в рекорд не идёт.
       *[other] Партия сыграна с помощью, поэтому в рекорд идёт только счёт до неё: { $before }.
    }
old-best = Прежний рекорд — { $best }.
best-stands = Ваш рекорд: { $best }.
beats-own-games =
    { $games ->
        [1] Лучше прошлой партии.
       *[other] Лучше, чем в { $beaten } из { $games } последних партий.
    }
own-mean =
    { $games ->
        [1] Счёт прошлой партии — { $mean }.
       *[other] Средний счёт { $games } последних партий — { $mean }.
    }
coach-is-thinking = Тренер думает…
coach-is-playing = Играет тренер.
coach-is-reviewing = Тренер разбирает партию…
progress = Прогресс тренера
ranked-moves = Ходы, начиная с лучшего
more = Ещё
more-in-full = Ещё ходы
watch = Смотреть
watch-in-full = Смотреть игру тренера
stop = Стоп
speed = Скорость
speed-name =
    { $speed ->
        [0] Медленно
        [1] Средне
        [2] Быстро
       *[3] Максимум
    }
replay-opened =
    Повтор: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
replay-prompt = Это повтор. Ваша партия ждёт.
after-move = После хода { $position } из { $length }
back-to-move = Назад к ходу { $position }.
replay-actions = Действия в повторе
position = Позиция
step-back = Назад
play-replay = Пуск
step = Вперёд
take-over = Доиграть
take-over-in-full = Доиграть отсюда
close-replay = Закрыть повтор
over-here = Здесь игра окончена: вернитесь хотя бы на ход.
taken-over = Теперь играете вы.
practice = Тренировка
from-a-replay = Из повтора
back-to-your-game = Снова ваша партия.
cancel-review = Отменить разбор
back-to-review = Снова разбор.
restart = Заново
how-to-play = Как играть
watch-the-coach = Игра тренера
review-so-far = Разбор партии
settings = Настройки всех игр
language = Язык
automatic = Авто
theme = Тема
theme-name =
    { $theme ->
        [light] Светлая
        [dark] Тёмная
       *[system] Системная
    }
switch-name =
    { $setting ->
        [sound] Звук
        [haptics] Вибрация
        [motion] Меньше анимации
        [grading] Оценивать ходы
        [arrows] Кнопки со стрелками
       *[characters] Клавиши букв и цифр
    }
grading-note = Даёт метку «с помощью»
choose-your-own = Свои параметры и расклад
seed = Номер расклада
random = Случайный
start = Начать
keys = Клавиши
worked-example = Обучение на примере
undo-keys = Z или Ctrl+Z
redo-keys = Y или Ctrl+Y
pause-keys = Esc или P
start-over = Начать заново
pause = Пауза
dismiss = Скрыть
not-being-saved = Хранилище недоступно или заполнено: партии не сохраняются.
played-in-another-tab = Эта партия шла и в другой вкладке. Обе версии — в «Ваших партиях».
save-damaged = Одно сохранение повреждено и отложено. Остальные партии целы.
save-newer = Партия из более новой версии не тронута. Обновите страницу.
no-such-game = В этом браузере такой партии нет. Возможно, она удалена или сыграна не здесь.
address-ignored = Часть адреса пропущена.
too-many-parts = Число частей в запросе превышает предел: { $most }.
replay-not-opened = Не удалось открыть повтор.
coach-could-not-answer = Тренер не смог ответить.
coach-not-loaded = Не удалось загрузить тренера. Попробуйте ещё раз.
