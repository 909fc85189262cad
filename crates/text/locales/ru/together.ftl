you = Вы
player = Игрок { $number }
challenger = Соперник
friend = Ваш друг
level =
    { $level ->
        [easy] Слабый
        [medium] Средний
       *[hard] Сильный
    }
computer =
    { $level ->
        [easy] Слабый компьютер
        [medium] Средний компьютер
       *[hard] Сильный компьютер
    }
numbered = { $name } { $number }
title = Друзья
seat-name = Имя игрока { $number }
seat-kind = Кто игрок { $number }
person = Человек
any-computer = Компьютер
remove-seat = Убрать игрока { $number }
add-seat = Добавить игрока
dice = Кубики
our-dice = На экране
real-dice = Настоящие
name-too-long =
    Имя игрока { $number } слишком длинное. Предел — { $most } { $most ->
        [one] символ
        [few] символа
       *[many] символов
    }.
name-taken = У двух игроков одно имя: { $name }. Измените одно из них, чтобы не путать победы.
duel-the-computer = Против компьютера
duel-note = Расклад у обоих один, побеждает тот, у кого больше очков.
level-note =
    { $level ->
        [easy] Новичок
        [medium] Любитель
       *[hard] Мастер
    }
link-not-opened = Не удалось открыть ссылку.
set-a-code = Загадать код
set-a-code-note = Пусть друг взломает
code-unfinished = В коде не хватает фишек.
hand-over = Передать другу
hand-over-note = На этом устройстве
make-a-link = Создать ссылку
make-a-link-note = Для отправки
friends-code = Код от друга
code-of = Код: { $name }
own-code = Ваш код
you-set = Вы загадали этот код: { $code }.
no-answers = Откройте ответ друга, и он появится здесь.
code-is-set = Вам загадали код. Сможете взломать?
standings = Положение игроков
score-sheet = Таблица очков
turn =
    { $you ->
        [yes] Ваш ход.
       *[no] Ваш ход, { $name }.
    }
computer-is-playing = Ходит { $name }.
did = { $name }: { $said }
skip = Пропустить
skip-in-full = Пропустить показ хода компьютера
try-again = Ещё раз
dare =
    { $mark ->
        [assisted] { $name }: счёт { $score }, с помощью. У вас тот же расклад. Наберёте больше?
        [practice] { $name }: счёт { $score }, на тренировке. У вас тот же расклад. Наберёте больше?
       *[none] { $name }: счёт { $score }. У вас тот же расклад. Наберёте больше?
    }
computer-dares = { $name } получает тот же расклад, что и вы. Побеждает тот, у кого больше очков.
chance-to-win = Шанс на победу
to-beat = Побейте { $score }
duel = Дуэль
at-this-point = { $name }, на том же этапе
wins =
    { $you ->
        [yes] Вы победили
       *[no] Побеждает { $name }
    }
tie =
    { $all ->
        [yes] Ничья
       *[no] Победу делят { $names }
    }
in-play = Игра ещё идёт
mark =
    { $mark ->
        [practice] тренировка
        [going] и ещё играет
        [left] вышел из игры
       *[assisted] с помощью
    }
rematch = Реванш
own-link = Это ваша ссылка. Открытые вами ответы друзей появятся рядом с результатом.
played-best =
    { $you ->
        [yes] Если не считать удачи, лучшие решения у вас.
       *[no] Если не считать удачи, лучшие решения у игрока { $name }.
    }
played-alike = Никто не сыграл заметно лучше других.
luckiest =
    { $you ->
        [yes] Вам везло больше всех.
       *[no] Самый везучий игрок — { $name }.
    }
least-unlucky =
    { $you ->
        [yes] У вас было меньше всего невезения.
       *[no] Наименее невезучий игрок — { $name }.
    }
review-of = Разбор: { $name }
play-on-here = Доиграть здесь
duel-with = Дуэль: вы и { $name }
scored =
    { $mark ->
        [practice] { $name }: { $score } (тренировка)
        [assisted] { $name }: { $score } (с помощью)
        [going] { $name }: { $score } (и ещё играет)
        [left] { $name }: { $score } (вышел из игры)
       *[none] { $name }: { $score }
    }
wins-heading = Победы за столом
wins-player = Игрок
wins-won = Побед
wins-played = Партий
your-name = Ваше имя (по желанию)
name-is-cut =
    В ссылку войдёт только начало имени: { $most } { $most ->
        [one] символ
        [few] символа
       *[many] символов
    }.
whose-turn =
    { $you ->
        [yes] Ваш ход
       *[no] Ходит { $name }
    }
card-is-full = Карточка заполнена
no-verdict-yet = Игру участников оценят, когда партия закончится.
parted = Партии разошлись на ходу { $move }.
never-parted = Все ходы совпали.
better-move = Лучше
moves-alike = Оба хода примерно равны.
show-parting = Показать позицию
one-device = Одно устройство
one-device-note = Передавайте по кругу, можно с компьютером
by-link = Ход за ходом
by-link-note = Передавайте партию в чате
by-link-form = Первый игрок начинает здесь. После каждого хода партия отправляется одним касанием.
challenge = Вызвать друга
challenge-note =
    { $over ->
        [yes] Побить ваш счёт при той же удаче
       *[no] В эту же партию, с той же удачей
    }
invitation =
    { $over ->
        [yes] Удача будет той же. Побьёте этот счёт?
       *[no] Сыграйте ту же партию с той же удачей.
    }
players = Игроки
pace = { $name } пока
result-kept = Результат друга сохранён. Рейтинг появится, когда вы закончите.
send-turn = Отправить: { $name }
play-here = Сыграть здесь
waiting-for = Ходит { $name }. Отправьте партию и откройте ответную ссылку.
since = { $name } +{ $points }, { $box }
since-heading = Последние ходы
old-link = Эта ссылка из более раннего момента партии. Сейчас она выглядит так.
two-continuations = Партия продолжилась двумя разными путями. Это вариант из ссылки; оба сохранены в ваших партиях.
others-turn = Чужой ход отменить нельзя.
wins-so-far = Побед всего: { LIST($wins, style: "commas") }
wins-of = { $name } ({ $wins })
challenge-daily = В сегодняшнюю партию дня
