unit = bloques
no-room = Todas las columnas están llenas, así que cualquier jugada acaba la partida.
reason =
    Columna { $column }: { $idea ->
        [only] ninguna otra columna tiene sitio
        [join] se une y forma un { $block }, y en la columna { $other } no
        [chain] provoca una cadena de { $links } que forma un { $block }, y en la columna { $other } no
        [unburied] no entierra ningún bloque menor, y en la columna { $other } sí
        [room] deja más sitio en su columna que soltarlo en la { $other }
        [next] deja más uniones al siguiente bloque, el { $block }, que la columna { $other }
        [spared] evita que el siguiente bloque, el { $block }, entierre uno menor, y la columna { $other } no
        [near] cae en orden sobre el { $block }, más cerca de su tamaño que en la columna { $other }
        [left] cae sin un bloque menor a su izquierda, y en la columna { $other } no
        [waits] se anticipa, y espera una unión mejor que la de la columna { $other }
       *[later] se anticipa, y deja mejores sitios a los próximos bloques que la columna { $other }
    }.

overflow = La columna { $played } está llena, así que soltar ahí acaba la partida; en la columna { $best } aún hay espacio.
missed-joins =
    En la columna { $played }, el { $hand } { $fewer ->
        [0] no se une con nada
        [1] se une solo una vez
       *[other] provoca solo { $fewer } uniones
    }; en la columna { $best } { $more ->
        [1] se une y forma un { $made }
       *[other] provoca una cadena de { $more } que forma un { $made }
    }.
buries =
    En la columna { $played }, el { $hand } entierra un { $block }, que es menor; en la columna { $best } cae { $on ->
        [0] al fondo
       *[other] sobre el { $on }
    } y no entierra nada.
fills = El { $hand } llena la columna { $played } hasta arriba, y ahí ya no cabe nada; en la columna { $best } deja espacio para { $room } más.
spoils-next =
    Si eliges la columna { $played }, el siguiente bloque, un { $next }, { $fewer ->
        [0] no tiene con qué unirse
        [1] solo puede unirse una vez
       *[other] solo puede provocar { $fewer } uniones
    }; con la columna { $best } puede { $more ->
        [1] unirse enseguida
       *[other] provocar una cadena de { $more }
    }.
strands-next = Si eliges la columna { $played }, el siguiente bloque, un { $next }, tiene que enterrar uno menor; con la columna { $best }, no.
covers = En la columna { $played }, el { $hand } tapa el { $block }, que podría recibir un bloque mayor; en la columna { $best } cae sobre el { $on }, más cercano a su valor.
towers = En la columna { $played }, el { $hand } solo deja espacio para { $fewer } más; en la columna { $best } lo deja para { $more }.
backward = En la columna { $played }, el { $hand } cae a la derecha de un { $beside }, que es menor, aunque las uniones tienden a la izquierda; la columna { $best } lo evita.
hasty =
    La columna { $played } une enseguida, pero deja peor situados los bloques; la columna { $best } espera y deja el { $hand } { $on ->
        [0] en el fondo
       *[other] sobre el { $on }
    }.
later = La columna { $played } no perjudica de inmediato, pero la columna { $best } deja mejores lugares para los próximos bloques.
