well-found = Верно!
try-another = Попробуйте другой ход.
named = { $name }.
in-the-guide = В руководстве: { $theme }
actions = Действия в уроке и задаче
answer = Решение
answer-in-full = Показать решение
before = До
before-in-full = До хода
after = После
after-in-full = После хода
position-again = Позиция до хода.
skip = Пропуск
next = Дальше
finish = Готово
lessons = Уроки
start = Начать
lesson-count =
    { $count } { $count ->
        [one] урок
        [few] урока
       *[many] уроков
    }
no-lessons = Ошибок, достойных урока, не нашлось.
lesson-done = Пройден
kept-as-puzzles =
    { $count } { $count ->
        [one] ошибка сохранена как задача
        [few] ошибки сохранены как задачи
       *[many] ошибок сохранено как задачи
    }.
lesson = Урок { $number } из { $all }
lesson-task = На ходу { $number } было сыграно: { $move }. Найдите ход лучше.
other-secret = Загаданный код здесь может быть не тем, что в партии.
puzzles = Задачи
todays-puzzle = Задача дня
todays-puzzle-note = Найдите один ход
daily-puzzle = Задача, { $day }
own-puzzle = Задача { $number } из { $all }
setting = Тренер составляет задачу…
find =
    { $mistake ->
        [yes] Найдите хороший ход.
       *[no] Найдите лучший ход.
    }
daily-lead =
    { $tried ->
        [yes] Вы уже решали задачу этого дня, так что эта попытка не в счёт.
       *[no] Эта задача дня у всех одна.
    }
from-your-game = Это ошибка из партии, которую вы разбирали.
seen-before = В прошлый раз эта задача вам не далась.
none-due = Повторять ошибки пока рано, поэтому вот новая задача.
no-more-due = На сегодня повторять больше нечего, поэтому вот новая задача.
comes-back =
    { $days ->
        [1] Задача вернётся завтра.
       *[other] Задача вернётся через { $days } { $days ->
            [one] день
            [few] дня
           *[many] дней
        }.
    }
learnt = Задача решена дважды и больше не вернётся.
not-read = Не удалось прочитать ваши задачи: браузер блокирует хранилище.
not-saved = Хранилище недоступно или заполнено: задачи не сохраняются.
rating-change = Ваш рейтинг теперь { $rating } ({ $change }).
rated-puzzle = Задача, рейтинг { $rating }
not-rated = Эта задача уже была, поэтому рейтинг не изменится.
shared-puzzle =
    TinyGames, { $game }, задача за { $day }: { $solved ->
        [yes] лучший ход найден с первой попытки. А у вас?
       *[no] мне она не далась. Найдёте лучший ход?
    }
none-in-stock = Такой задачи у него нет.
