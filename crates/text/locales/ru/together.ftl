you = Вы
player = Игрок { $number }
player-in-short = И{ $number }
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
title = Играть вместе
title-note =
    { $turns ->
        [yes] Друзья или компьютер
       *[no] Против компьютера
    }
at-one-table = За одним столом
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
duel-the-computer = Дуэль с компьютером
duel-note = Расклад у обоих один, побеждает тот, у кого больше очков.
level-note =
    { $level ->
        [easy] Новичок
        [medium] Любитель
       *[hard] Мастер
    }
duel-a-friend = Дуэль с другом
duel-a-friend-note = Закончите любую партию, нажмите «Поделиться» и отправьте ссылку «Вызов другу».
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
       *[assisted] с помощью
    }
rematch = Реванш
send-back = Ответить
answers = Друзья с тем же раскладом
own-link = Это ваша ссылка. Открытые вами ответы друзей появятся рядом с результатом.
played-already = Вы уже сыграли эту партию. Счёт друга показан рядом с вашим результатом.
played-best =
    { $you ->
        [yes] Вы сыграли лучше всех.
       *[no] Самый точный игрок — { $name }.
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
table-of =
    Стол на { $players } { $players ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }
duel-with = Дуэль: вы и { $name }
scored =
    { $mark ->
        [practice] { $name }: { $score } (тренировка)
        [assisted] { $name }: { $score } (с помощью)
        [going] { $name }: { $score } (и ещё играет)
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
