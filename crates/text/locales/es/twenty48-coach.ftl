unit = puntos de seguridad
direction =
    { $direction ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    }
reason =
    { $move }: { $idea ->
        [only] no hay otra jugada
        [risk] deja sitio para seguir, mientras que deslizar { $other } acaba la partida el { $risk } de las veces
        [kept] mantiene el { $tile } en una esquina, y deslizar { $other } no
        [reached] lleva el { $tile } a una esquina, y deslizar { $other } no
        [edge] deja el { $tile } en un borde, y deslizar { $other } no
        [anchored] mantiene el { $tile } seguro en su esquina, de donde deslizar { $other } puede obligar a sacarlo
        [join] une dos fichas de { $half }, y deslizar { $other } no
        [pair] alinea una pareja de { $half } para la siguiente jugada, y deslizar { $other } no
        [beside] deja el { $half } en orden junto al { $tile }, y deslizar { $other } no
        [unshut] no deja ningún { $tile } encerrado entre fichas mayores, y deslizar { $other } sí
        [room] une más fichas que deslizar { $other }, y deja { $tile } casillas libres
        [order] deja las fichas mejor ordenadas por tamaño que deslizar { $other }
       *[later] se anticipa, y deja las fichas más fáciles de unir que deslizar { $other }
    }.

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
forced-out = Si deslizas { $played }, hay un { $chance } de probabilidad de que la siguiente jugada tenga que sacar el { $tile } de su esquina; si deslizas { $best }, siempre puede quedarse.
missed-join = Deslizar { $played } deja sin unir dos fichas de { $half }; hacerlo { $best } forma con ellas un { $tile }.
missed-pair = Deslizar { $played } no deja dos fichas de { $half } listas para unirse; hacerlo { $best } alinea una pareja para la siguiente jugada.
parted = Deslizar { $played } deja el { $half } separado del { $tile }; si deslizas { $best }, quedan juntos y en orden.
shut-in = Deslizar { $played } deja un { $tile } encerrado entre fichas mayores, donde es difícil unirlo; hacerlo { $best } lo evita.
crowded =
    Deslizar { $played } deja { $fewer } { $fewer ->
        [one] casilla libre
       *[other] casillas libres
    }; hacerlo { $best } une más fichas y deja { $more }.
disordered = Deslizar { $played } deja fichas mayores detrás de otras menores; hacerlo { $best } las deja mejor ordenadas desde la esquina.
later = Deslizar { $played } no perjudica de inmediato, pero hacerlo { $best } deja las fichas más fáciles de unir en las próximas jugadas.
corner-lost = El { $tile } salió de su esquina en la jugada { $number } y nunca volvió.
corner-ignored = La ficha mayor estuvo poco en una esquina: elige una y mantenla ahí.
