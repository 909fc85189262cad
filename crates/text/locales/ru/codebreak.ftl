title = Взлом кода
preset-name =
    { $preset ->
        [classic] Классика
        [one-code] Один код
        [three-codes] Три кода
       *[expert] Эксперт
    }
preset-note =
    { $preset ->
        [classic] До первой неудачи
        [one-code] Быстрая игра
        [three-codes] Короткий матч
       *[expert] 5 фишек, 8 цветов
    }
option-label =
    { $option ->
        [pegs] Фишки
        [colours] Цвета
        [tries] Попытки
       *[codes] Коды (0: без конца)
    }
option-change =
    { $option ->
        [pegs] фишек
        [colours] цветов
        [tries] попыток
       *[codes] кодов
    } { $value }
figure-label = Попыток на код
summary =
    { $codes ->
        [0] Ни один код не взломан.
       *[other] Взломано кодов: { $codes }, попыток: { $guesses }.
    }
colour =
    { $colour ->
        [1] Красный
        [2] Жёлтый
        [3] Зелёный
        [4] Синий
        [5] Фиолетовый
        [6] Оранжевый
        [7] Бирюзовый
       *[8] Малиновый
    }
code = { LIST($colours, style: "spaces") }
peg =
    { $colour } цвет{ $crossed ->
        [yes] , отсеян
       *[no] {""}
    }
crossed =
    { $colour } { $crossed ->
        [yes] отсеян
       *[no] возвращён
    }.
hole-heading = Лунка { $hole }
hole = Лунка { $hole }: { $content }
placed =
    Лунка { $hole }: { $colour }{ $full ->
        [yes] , ряд заполнен
       *[no] {""}
    }.
picked = Выбрана лунка { $hole }: { $content }.
taken-out = { $colour } убран из лунки { $hole }.
copied = Скопировано: { $code }.
wrong-length = Фишек нужно { $pegs }, а не { $given }.
no-such-colour = Цвета { $colour } нет: здесь их { $colours }.
colour-range = Цвета — от 1 до { $colours }.
row-full = Ряд заполнен: проверьте его или уберите фишку.
no-peg = Убирать нечего.
row-not-full =
    Ряд не заполнен: не хватает { $missing } { $missing ->
        [one] фишки
        [few] фишек
       *[many] фишек
    }.
clue = чёрных { $black }, белых { $white }
guessed = Попытка { $guess }: { $clue }. Возможных кодов: { $possible }.
guessed-last = Попытка { $guess }: { $clue }. Код был: { $code }.
cracked =
    Взломан за { $guesses } { $guesses ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }: { $points }.
logged = { $guess }: { $clue }
logged-crack = { $guess }: взломан
dealt = Код { $code } загадан.
clue-explained =
    { $black ->
        [0] { $white ->
            [0] Этих цветов в коде нет.
           *[other] Верного цвета, но не на месте: { $white }.
        }
       *[other] { $white ->
            [0] На месте: { $black }.
           *[other] На месте: { $black }, не на месте: { $white }.
        }
    }
tries-left =
    { $tries ->
        [1] Последняя попытка!
       *[other] Осталось попыток: { $tries }.
    }
fit-no-clue = Ответов ещё нет, подходит любой код.
fit-no-row = Заполните ряд, чтобы сверить его с первым ответом.
fits =
    { $guess ->
        [0] Ваш ряд
       *[other] Попытка { $guess }
    } сходится со всеми прежними ответами.
contradicts =
    { $guess ->
        [0] Ваш ряд
       *[other] Попытка { $guess }
    } противоречит ответу { $clue }: было бы «{ $would }», а не «{ $given }».
list-title = Возможных кодов: { $possible }
list-note = Каждый сходится со всеми ответами. Цифры — как на фишках.
list-cut = Показаны только первые { $listed }.
prompt-cracked = Отлично! Нажмите «Новый код» или выберите цвет.
prompt-check = Нажмите «Проверить», чтобы получить ответ.
prompt-start = Угадайте код из { $pegs } фишек. Цвета могут повторяться.
verdict-lost = Попытки кончились
verdict-won =
    Вы взломали { $codes } { $codes ->
        [one] код
        [few] кода
       *[many] кодов
    }
check = Проверить
next-code = Новый код
cracked-in =
    Взломан за { $guesses } { $guesses ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }
possible = подходит
list-button = Возможных кодов: { $possible }, список
fit-button = Сверить мой ряд с ответами
fit-button-upper = Сверить
fit-button-lower = мой ряд
cross-out = Отсеять цвета
cross-out-upper = Отсеять
cross-out-lower = цвета
prompt-crossing = Выберите лишние цвета и снова нажмите «Отсеять».
copy-guess = Копировать попытку { $guess }: { $code }, { $clue }
use-best = Взять лучший вариант: { $code }
answer = Секрет
code-heading = Код
code-numbered = Код { $number }
code-of =
    { $narrow ->
        [yes] { $code }/{ $codes }
       *[no] { $code } из { $codes }
    }
legend-black = верный цвет, на месте
legend-black-short = на месте
legend-white = верный цвет, не на месте
caption = Код { $code }, потрачено попыток: { $used } из { $tries }, возможных кодов: { $possible }
caption-cracked = Код { $code }, потрачено попыток: { $used } из { $tries }, взломан
clue-heading = Ответ
guess-heading = Попытка { $guess }
secret-heading = Код
row-heading = Ваш ряд
no-clue = нет
not-checked = не проверен
tip-fill =
    { $by-touch ->
        [yes] Заполните ряд, нажимая на цвета.
       *[no] Заполните ряд клавишами 1–{ $colours }.
    }
tip-check =
    Нажмите { $by-touch ->
        [yes] «Проверить»
       *[no] Enter
    }, чтобы получить ответ.
tip-clue = Чёрная точка: верны цвет и место. Белая: верен только цвет.
tip-which = Точки не говорят, о каких фишках речь.
rule-aim = Разгадайте скрытый ряд цветов, пока есть попытки. Цвета могут повторяться.
rule-taps = Заполните ряд цветами и нажмите «Проверить». Коснитесь фишки, чтобы убрать её, пустой лунки — чтобы выбрать, прежней попытки — чтобы скопировать.
rule-clues = Чёрная (закрашенная) точка — фишка верного цвета на месте. Белая (пустая) — верного цвета, но не на месте. Точки не говорят, о каких фишках речь.
rule-score = Взломанный код даёт 1 очко и по 1 за каждую оставшуюся попытку, затем загадывается новый. Не хватило попыток — игра окончена.
does-place = Поставить фишку
does-take-back = Убрать фишку
does-check = Проверить или взять новый код
does-pick = Выбрать лунку
does-change = Сменить её цвет
does-copy = Копировать последнюю попытку; ещё раз — предыдущую
does-list = Список возможных кодов
does-cross-out = Отсеять цвета
does-fit = Сверить ряд с ответами
