measure = Intentos esperados
unit = intentos
amount =
    { $hedge ->
        [under] menos de { $amount } { $amount ->
            [one] intento
           *[other] intentos
        }
        [about] cerca de { $amount } { $amount ->
            [one] intento
           *[other] intentos
        }
       *[exact] { $amount } { $amount ->
            [one] intento
           *[other] intentos
        }
    }
guess = Probar { $digits }
only-code = { $move }: es el único código que encaja con todas las pistas.
short-of-tries =
    { $move }: quedan pocos intentos, y así descifras a tiempo { $cracked } de los { $possible } códigos restantes ({ $under ->
        [yes] menos del { $chance }
       *[no] { $chance }
    }).
decisive =
    { $fits ->
        [yes] { $move }: 1 posibilidad entre { $possible } de acertar ya, y cualquier otra pista revela el código.
       *[no] { $move }: no puede ser el código, pero su pista distingue entre los { $possible } que encajan.
    }
narrows =
    { $move }: { $fits ->
        [yes] deja como mucho { $most } de { $possible } códigos
       *[no] no puede ser el código, pero deja como mucho { $most } de { $possible } códigos
    }; { $exact ->
        [yes] faltan { $guesses } intentos en promedio
       *[no] faltan unos { $guesses } intentos en promedio
    }.
nothing-cracked = No se descifró ningún código, así que aún no hay cuentas que hacer.
expectation =
    { $exact ->
        [yes] El juego óptimo promedia { $guesses } intentos
       *[no] El entrenador promedia unos { $guesses } intentos
    } { $codes ->
        [1] por código
       *[other] para { $codes } códigos
    }.
account =
    { $fortune ->
        [good] La suerte te ahorró { $luck }
        [bad] La mala suerte añadió { $luck }
       *[even] La suerte fue neutra
    } y { $play ->
        [flawless] tus decisiones no costaron nada
        [slight] tus decisiones no costaron casi nada
       *[costly] { $exact ->
            [yes] tus decisiones costaron { $cost }
           *[no] tus decisiones costaron cerca de { $cost }
        }
    }, lo que da { $lost ->
        [yes] { $counted }: tus { $guesses } intentos y 1 más por el código que no descifraste
       *[no] { $guesses ->
            [one] { $guesses } intento en total
           *[other] tus { $guesses } intentos
        }
    }.
unfinished = El código en juego aún no cuenta.

why-ignored = { $played } no puede ser el código: si lo fuera, la fila { $row } ({ $digits }) habría recibido { $would } en vez de { $earned }.
why-nothing-new = { $played } no te dice nada nuevo: todos los códigos que encajan le darían la misma pista.
why-last-tries =
    Quedan pocos intentos. Tras { $played } puedes descifrar a tiempo { $low } de los { $possible } códigos posibles; tras { $best }, { $all ->
        [yes] todos
       *[no] puedes descifrar { $high }
    }.
why-leaves-more =
    La pista de { $played } puede dejar { $most } de los { $possible } códigos posibles; { $test ->
        [yes] { $best } no puede ser el código, pero deja
       *[no] { $best } deja
    } { $least ->
        [1] solo uno
       *[other] como mucho { $least }
    }.
why-slower =
    Empezando por { $played }, el código requiere en promedio { $exact ->
        [yes] { $slow }
       *[no] unos { $slow }
    } intentos más; { $test ->
        [yes] { $best } no puede ser el código, pero separa mejor los posibles y requiere { $quick }
       *[no] { $best } separa mejor los códigos posibles y requiere { $quick }
    }.

best-is-only = Solo { $best } encaja con todas las pistas.
best-may-win = { $best } encaja con todas las pistas y tiene 1 posibilidad entre { $possible }.
best-narrows =
    { $fits ->
        [yes] { $best } encaja con todas las pistas y deja como mucho { $most } de los { $possible } códigos.
       *[no] { $best } deja como mucho { $most } de los { $possible }.
    }
