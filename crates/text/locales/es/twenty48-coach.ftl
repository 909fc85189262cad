unit = puntos de seguridad
direction =
    { $direction ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    }
reason =
    { $move }: { $joins ->
        [0] deja { $free } { $free ->
            [one] casilla libre
           *[other] casillas libres
        }
        [1] forma un { $made }
       *[other] une { $joins } parejas
    }{ $corner ->
        [made] {" "}en la esquina
        [kept] {" "}y mantiene el { $largest } en su esquina
        [reached] {" "}y lleva el { $largest } a una esquina
       *[none] {""}
    }{ $margin ->
        [only] ; no hay otra jugada
        [riskier] ; si deslizas { $other }, hay un { $risk } de riesgo de acabar la partida en el acto
        [level] ; deslizar { $other } es casi igual de bueno
       *[ahead] {""}
    }.
lead = La probabilidad de aguantar { $horizon } jugadas más es del { $best }, frente al { $second } si deslizas { $other }.

sudden-end =
    Deslizar { $played } tiene un { $risk } de probabilidad de acabar la partida en el acto; { $risky ->
        [yes] { $best }, solo un { $least }.
       *[no] si deslizas { $best }, siempre queda otra jugada.
    }
out-of-corner =
    { $was ->
        [yes] Deslizar { $played } saca el { $tile } de su esquina; hacerlo { $best } lo mantiene en una esquina.
       *[no] Deslizar { $played } deja el { $tile } fuera de las esquinas; hacerlo { $best } lo lleva a una.
    }
off-the-edge = Deslizar { $played } deja el { $tile } en el centro, donde estorba a otras fichas; si deslizas { $best }, queda en un borde.
forced-out = Si deslizas { $played }, hay un { $chance } de probabilidad de que tu siguiente jugada tenga que sacar el { $tile } de su esquina; si deslizas { $best }, siempre puede quedarse.
missed-join = Deslizar { $played } deja sin unir dos fichas de { $half }; hacerlo { $best } forma con ellas un { $tile }.
missed-pair = Deslizar { $played } no deja dos fichas de { $half } listas para unirse; hacerlo { $best } alinea una pareja para la siguiente jugada.
parted = Deslizar { $played } deja el { $half } separado del { $tile }; si deslizas { $best }, quedan juntos y en orden.
shut-in = Deslizar { $played } deja un { $tile } encerrado entre fichas mayores, donde es difícil unirlo; hacerlo { $best } lo evita.
crowded =
    Deslizar { $played } deja { $fewer } { $fewer ->
        [one] casilla libre
       *[other] casillas libres
    }; hacerlo { $best } une más fichas y deja { $more }.
later = Deslizar { $played } no perjudica de inmediato, pero hacerlo { $best } deja las fichas más fáciles de unir en las próximas jugadas.
