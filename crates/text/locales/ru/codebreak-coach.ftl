measure = Ожидаемое число попыток
unit = попытки
amount =
    { $hedge ->
        [under] меньше { $amount } { $amount ->
            [one] попытки
            [few] попыток
            [many] попыток
           *[other] попытки
        }
        [about] около { $amount } { $amount ->
            [one] попытки
            [few] попыток
            [many] попыток
           *[other] попытки
        }
       *[exact] { $amount } { $amount ->
            [one] попытка
            [few] попытки
            [many] попыток
           *[other] попытки
        }
    }
guess = Вариант { $digits }
only-code = { $move }: единственный код, который сходится со всеми ответами.
short-of-tries =
    { $move }: попыток мало, а так вы успеете взломать { $cracked } из { $possible } { $possible ->
        [one] оставшегося кода
        [few] оставшихся кодов
       *[many] оставшихся кодов
    } ({ $under ->
        [yes] меньше { $chance }
       *[no] { $chance }
    }).
decisive =
    { $fits ->
        [yes] { $move }: 1 шанс из { $possible } угадать сразу, а любой другой ответ выдаст код.
       *[no] { $move }: это точно не код, но ответ позволит различить все подходящие коды (их { $possible }).
    }
narrows =
    { $move }: { $fits ->
        [yes] останется
       *[no] это точно не код, зато останется
    } не больше { $most } из { $possible } { $possible ->
        [one] кода
        [few] кодов
       *[many] кодов
    }, а до разгадки в среднем { $exact ->
        [yes] {""}
       *[no] примерно{" "}
    }{ $guesses } { $guesses ->
        [one] попытка
        [few] попытки
        [many] попыток
       *[other] попытки
    }.
nothing-cracked = Ни один код не взломан, так что подводить итоги рано.
expectation =
    { $exact ->
        [yes] При идеальной игре в среднем уходит
       *[no] У тренера в среднем уходит примерно
    } { $guesses } { $guesses ->
        [one] попытка
        [few] попытки
        [many] попыток
       *[other] попытки
    } { $codes ->
        [1] на код
       *[other] на { $codes } { $codes ->
            [one] код
            [few] кода
           *[many] кодов
        }
    }.
account =
    { $fortune ->
        [good] Удача сберегла вам { $luck }
        [bad] Невезение добавило { $luck }
       *[even] Удача ничего не изменила
    }, а { $play ->
        [flawless] на своих решениях вы ничего не потеряли
        [slight] на своих решениях вы почти ничего не потеряли
       *[costly] { $exact ->
            [yes] на своих решениях вы потеряли { $cost }
           *[no] на своих решениях вы потеряли около { $cost }
        }
    }. Итого { $lost ->
        [yes] { $counted }: { $guesses } { $guesses ->
            [one] попытка
            [few] попытки
           *[many] попыток
        } и ещё 1 за невзломанный код
       *[no] { $guesses } { $guesses ->
            [one] попытка
            [few] попытки
           *[many] попыток
        }
    }.
unfinished = Текущий код пока не учтён.
why-ignored = { $played } не может быть кодом: иначе ряд { $row } ({ $digits }) получил бы ответ «{ $would }», а не «{ $earned }».
why-nothing-new = { $played } не даёт ничего нового: при любом подходящем коде ответ будет один и тот же.
why-last-tries =
    Попыток мало. После { $played } вы успеете взломать { $low } из { $possible } { $possible ->
        [one] возможного кода
        [few] возможных кодов
       *[many] возможных кодов
    }, а после { $best } — { $all ->
        [yes] любой из них
       *[no] { $high }
    }.
why-leaves-more =
    Ответ на { $played } может оставить { $most } из { $possible } { $possible ->
        [one] возможного кода
        [few] возможных кодов
       *[many] возможных кодов
    }; { $test ->
        [yes] { $best } — точно не код, зато оставляет
       *[no] { $best } оставляет
    } { $least ->
        [1] только один
       *[other] не больше { $least }
    }.
why-slower =
    Если начать с { $played }, на код уйдёт в среднем ещё { $exact ->
        [yes] { $slow }
       *[no] примерно { $slow }
    } { $slow ->
        [one] попытка
        [few] попытки
        [many] попыток
       *[other] попытки
    }; { $test ->
        [yes] { $best } — точно не код, зато лучше разделяет возможные коды, и уйдёт { $quick }
       *[no] { $best } лучше разделяет возможные коды, и уйдёт { $quick }
    }.
best-is-only = Со всеми ответами сходится только { $best }.
best-may-win = { $best } сходится со всеми ответами и даёт 1 шанс из { $possible }.
best-narrows =
    { $fits ->
        [yes] { $best } сходится со всеми ответами и оставляет
       *[no] { $best } оставляет
    } не больше { $most } из { $possible } { $possible ->
        [one] кода
        [few] кодов
       *[many] кодов
    }.
