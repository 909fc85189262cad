views = Разделы
game = Игра
tab =
    { $tab ->
        [daily] Сегодня
        [statistics] Статистика
        [data] Данные
       *[games] Партии
    }
open = Открыть
assisted = С помощью
unfinished = Не окончена
time = { $time }
short-date = { $day }
play-first = Играть в «{ $game }»
side-by-side = { $first } · { $second }
games-missing = Браузер блокирует хранилище, поэтому прежних партий нет ни здесь, ни в экспорте.
pages-apart = При запуске с диска Firefox хранит партии каждой страницы отдельно. Ищите их в меню на странице игры.
import-on-its-page = При запуске с диска Firefox хранит партии каждой страницы отдельно. Импортируйте эту на странице игры «{ $game }».
no-games = Партий пока нет
no-games-note = Каждая партия хранится здесь с первого хода: её можно продолжить, пересмотреть или разобрать.
points-and-state =
    { $finished ->
        [yes] Окончена, счёт { $points }
       *[no] Не окончена, счёт { $points }
    }
on-the-board = На поле
shown = { $first }–{ $last } из { $all }
newer-games = Более новые
older-games = Более старые
delete = Удалить
keep = Оставить
delete-question = Удалить партию, в том числе из статистики?
takes-day = Из вашей серии выпадет { DATE($day, style: "long") }.
deleted = Партия удалена.
played-on-since = Эту партию уже продолжили в другой вкладке, поэтому она не удалена.
not-deleted = Не удалось удалить партию: хранилище недоступно.
longest = Самая длинная серия
daily-rules = Счёт дня даёт первая попытка, остальные — тренировка. День входит в серию, когда вы заканчиваете любую его партию, в которую играли в тот день.
month = { DATE($day, style: "month") }
weekday = { DATE($day, style: "weekday") }
month-before = Предыдущий месяц
month-after = Следующий месяц
on-the-day = В тот же день
on-another-day = В другой день
day-unplayed =
    { $to-come ->
        [yes] { DATE($day, style: "long") }: ещё впереди
       *[no] { DATE($day, style: "long") }: не сыграна
    }
day-unfinished = { DATE($day, style: "long") }: не окончена
day-done = { DATE($day, style: "long") }: засчитана, без результата
day-scored =
    { $on-the-day ->
        [yes] { DATE($day, style: "long") }: окончена со счётом { $score }
       *[no] { DATE($day, style: "long") }: окончена в другой день со счётом { $score }
    }
hub-continue = Продолжить
hub-in-play = Также начаты
hub-puzzle-done =
    { $solved ->
        [yes] Решена
       *[no] Была попытка
    }
hub-under-way = Начата
hub-done = Сыграна
hub-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
nothing-to-count = Считать пока нечего
nothing-to-count-note = Закончите партию, и здесь появится график результатов.
options = Параметры
unassisted = Без помощи
played = Сыграно
mean = В среднем
what-assisted-means = Совет, отмена хода или просмотр игры тренера дают партии метку «с помощью». Очки, набранные до этого, идут в рекорд.
unfinished-count =
    { $count } { $count ->
        [one] неоконченная партия учитывается
        [few] неоконченные партии учитываются
       *[many] неоконченных партий учитываются
    } только в рекорде.
recent-scores = Последние результаты
costliest-themes = На чём вы теряете больше всего
themes-games =
    { $games ->
        [1] По одной разобранной партии.
        [one] По { $games } последней разобранной партии.
        [few] По { $games } последним разобранным партиям.
       *[many] По { $games } последним разобранным партиям.
    }
theme-cost =
    { $times ->
        [1] Один раз.
        [one] { $times } раз.
        [few] { $times } раза.
       *[many] { $times } раз.
    }
tiles-reached = Собранные плитки
tile = Плитка
share-of-games = Доля партий
your-puzzles = Ваши задачи
puzzles-due =
    { $due ->
        [0] Сегодня повторять нечего. Всего в работе: { $all }.
       *[other] Повторить сегодня: { $due }. Всего в работе: { $all }.
    }
highest-scores = Лучшие результаты
score = Счёт
rank = Место
begun = Начало
chart =
    { $games ->
        [1] { $name } за одну партию: { $latest }.
       *[other] { $name } за { $games } { $games ->
            [one] партию
            [few] партии
           *[many] партий
        }, начиная с ранних: от { $least } до { $most }, в последней — { $latest }.
    }
as-table = { $name } в виде таблицы
back-up = Копия и перенос
file-holds =
    Всё в одном файле: { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    } и статистика. Импорт дополняет то, что уже есть.
import = Импорт
exported =
    { $games ->
        [one] Экспортирована { $games } партия.
        [few] Экспортированы { $games } партии.
       *[many] Экспортировано { $games } партий.
    }
exported-in-part =
    { $games ->
        [one] Экспортирована только { $games } партия.
        [few] Экспортированы только { $games } партии.
       *[many] Экспортировано только { $games } партий.
    } Прежних партий в файле нет: браузер блокирует хранилище.
in-files = Число файлов: { $files }. Импортируйте каждый.
checking = Проверка партии { $done } из { $all }…
added =
    { $games ->
        [0] Ни одной партии не добавлено.
        [one] Добавлена { $games } партия: { LIST($kinds, style: "commas") }.
        [few] Добавлены { $games } партии: { LIST($kinds, style: "commas") }.
       *[many] Добавлено { $games } партий: { LIST($kinds, style: "commas") }.
    }
of-game = { $count } в игре «{ $game }»
brought-up-to-date =
    { $games ->
        [one] Обновлена { $games } партия.
        [few] Обновлены { $games } партии.
       *[many] Обновлено { $games } партий.
    }
already-here =
    { $games } { $games ->
        [one] партия уже была
        [few] партии уже были
       *[many] партий уже было
    } здесь.
of-unknown-kind =
    { $games ->
        [one] Для { $games } партии нужна более новая версия. Она сохранена и попадёт в экспорт.
        [few] Для { $games } партий нужна более новая версия. Они сохранены и попадут в экспорт.
       *[many] Для { $games } партий нужна более новая версия. Они сохранены и попадут в экспорт.
    }
puzzles-imported =
    { $puzzles ->
        [one] Добавлена или обновлена { $puzzles } задача.
        [few] Добавлены или обновлены { $puzzles } задачи.
       *[many] Добавлено или обновлено { $puzzles } задач.
    }
settings-imported = Взято настроек из файла: { $settings }.
unreadable =
    { $saves } { $saves ->
        [one] сохранение повреждено или сделано
        [few] сохранения повреждены или сделаны
       *[many] сохранений повреждены или сделаны
    } в более новой версии. Ничего не стёрто: всё попадёт в экспорт.
nothing-imported = Ничего не импортировано.
file-too-large = Файл превышает предел в 200 МБ или в 2 000 000 значений. Таких больших экспортов не бывает.
file-unread = Не удалось прочитать файл.
file-empty = Файл пуст.
file-cut = Файл обрезан: нет конца.
file-not-json = В файле ошибка JSON: строка { $line }, столбец { $column }.
file-foreign = Это не экспорт TinyGames: в нём должно быть "format": "tinygames".
file-newer = Для файла в формате { $format } нужна более новая версия.
file-altered = Файл изменён ({ $detail }).
no-room = Хранилище браузера недоступно или заполнено.
game-unusable = Партию { $number } из файла нельзя использовать.
puzzle-unusable = Задачу { $number } из файла нельзя использовать.
friend-unusable = Партию друга № { $number } из файла нельзя использовать.
game-altered = Она изменена ({ $detail }).
game-id = Её идентификатор «{ $id }» состоит не только из букв, цифр и дефисов.
game-forks = Число версий одной партии в файле превышает предел: { $most }.
game-field = Её поле «{ $field }» вне допустимых пределов.
keeping = Как сберечь партии
only-here = Ваши партии есть только на этом устройстве, и очистка данных браузера их удалит.
may-be-cleared =
    { $promised ->
        [yes] Браузер согласился не удалять их ради свободного места.
       *[no] Браузер может сделать это и сам, если ему не хватит места.
    }
safari-deletes = Safari и любой браузер на iPhone или iPad могут удалить их, если вы 7 дней пользуетесь браузером, не заходя сюда.
install-in-safari = Установленному приложению это не грозит: выберите «Поделиться», затем «На экран „Домой“» или «Добавить в Dock». Сначала оно пустое, так что сделайте экспорт здесь и импорт там.
install-from-menu = Если в меню браузера можно установить этот сайт, так партии будут целее.
install = Установить
ask-to-keep = Попросить не удалять
will-keep = Браузер не станет удалять ваши партии ради свободного места.
will-not-keep = Браузер отказал. Он может согласиться, если установить сайт или добавить его в закладки.
open-link = Открыть ссылку или запись
open-link-note = Вызов или повтор с любой копии сайта.
link-or-record = Ссылка или запись
paste-here = Вставьте сюда
not-opened = Не удалось открыть.
link-empty = Нет ни ссылки, ни записи.
link-is-export = Это экспорт. Сохраните его в файл и импортируйте.
link-several = Здесь несколько партий. Вставляйте по одной.
unknown-game = В этой версии нет игры «{ $game }».
paste-on-its-page = Эта партия слишком длинна для ссылки. Вставьте её на странице игры «{ $game }».
copy = Копировать
send = Отправить
cannot-copy = Браузер не разрешает странице копировать. Скопируйте текст ниже.
too-long-for-a-chat = Со всеми ходами ссылка длиннее, чем принимают чаты (знаков: { $most }). Отправьте файл: друг откроет его через импорт в списке партий.
save-as-file = Сохранить партию в файл
links-on-disk = Эта копия запущена с диска, поэтому друг должен вставить сообщение на страницу любой игры.
shared-daily =
    { $practice ->
        [yes] { $game }: игра дня, { DATE($day, style: "year") } (тренировка)
       *[no] { $game }: игра дня, { DATE($day, style: "year") }
    }
shared-score =
    { $finished ->
        [yes] Счёт
       *[no] Счёт пока
    } { $score }{ $assisted ->
        [yes] {" "}(с помощью)
       *[no] {""}
    }.
shared-entered = { $game }: { $kind }
learning-imported = Добавлено результатов курса и задач: { $entries }.
learning-unusable = Запись { $number } в разделе «learning» файла непригодна.
copied = Скопировано. Вставьте в чат.
with-link = Со ссылкой на партию
links-and-files = Ссылка на повтор и файл
replay-link = Ссылка на повтор
whole-message = Сообщение со ссылкой
