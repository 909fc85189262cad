title = Cascada

preset-name =
    { $preset ->
        [classic] Clásico
       *[rush] Exprés
    }
preset-note =
    { $preset ->
        [classic] Solo 2 y 4: un maratón
       *[rush] Del 2 al 64: breve e intenso
    }
option-label =
    { $option ->
        [columns] Columnas
        [rows] Filas
       *[deal] Reparto
    }
option-word =
    { $word ->
        [classic] clásico
       *[wide] amplio
    }
option-choice =
    { $word ->
        [classic] Solo 2 y 4
       *[wide] Del 2 al 64
    }
option-change =
    { $option ->
        [columns] { $value } columnas
        [rows] { $value } filas
       *[deal] reparto { $value }
    }
figure-label = Mayor cadena
summary =
    { $drops ->
        [one] { $drops } bloque; mayor cadena: { $chain }.
       *[other] { $drops } bloques; mayor cadena: { $chain }.
    }

no-such-column = No hay columna { $column }: este pozo tiene { $columns }.
column-range = Las columnas van de la 1 a la { $columns }.
full-warning = La columna { $column } está llena. Si vuelves a soltar ahí, la partida termina.
aimed =
    { $top ->
        [0] Sobre la columna { $column }: vacía.
       *[other] { $room ->
            [0] Sobre la columna { $column }: llena, acaba la partida.
           *[other] Sobre la columna { $column }: { $top } arriba, espacio para { $room }.
        }
    }
drop =
    { $top ->
        [0] Soltar el { $block } en la columna { $column }: vacía
       *[other] { $room ->
            [0] Soltar el { $block } en la columna { $column }: llena, acaba la partida
           *[other] Soltar el { $block } en la columna { $column }: { $top } arriba, espacio para { $room }
        }
    }
dropped =
    Cae el { $block } en la columna { $column }{ $joins ->
        [0] {""}
        [1] {" "}y forma un { $made }
       *[other] {" "}y forma un { $made } con una cadena de { $joins }
    }{ $state ->
        [over] .
        [full] ; columna llena. Ahora un { $hand }, luego un { $next }.
       *[open] . Ahora un { $hand }, luego un { $next }.
    }
logged =
    { $joins ->
        [0] { $block } en la columna { $column }
        [1] { $block } en la columna { $column }
       *[other] { $block } en la columna { $column }, cadena de { $joins }
    }

prompt-all-full = El pozo está lleno. Cualquier jugada acaba la partida.
prompt-full = Cuidado: soltar en una columna llena acaba la partida.
prompt-crowded = Cuidado: hay una columna casi llena.
prompt-start = Elige una columna. Los bloques iguales se unen.
prompt-play = Tu próxima meta es { $target }. Mantén bajas las columnas.
verdict = El pozo se desbordó
caption = Pozo, con la fila 1 en el fondo. Ahora un { $hand }, luego un { $next }.
drops = Bloques
next = Luego
full = Llena
chain = Cadena ×{ $joins }

tip-drop =
    { $by-touch ->
        [yes] Toca una columna para soltar el bloque.
       *[no] Suelta el bloque con las teclas 1 a { $columns }.
    }
tip-twin = Suéltalo sobre el otro { $block }: los iguales se unen.
tip-join = Los bloques iguales se unen al tocarse, también de lado.
tip-low = Mantén bajas las columnas. Si una se desborda, pierdes.

rule-drop = Suelta cada bloque en una columna. Siempre ves el que viene después.
rule-join = Los bloques iguales que se tocan se unen en uno, y sumas su valor. Una pareja apilada queda en la casilla de abajo; una lado a lado, en la de la izquierda.
rule-chain = Los bloques caen en los huecos y pueden volver a unirse, en cadena. Se une primero la pareja más baja, empezando por la izquierda.
rule-end = Soltar en una columna llena acaba la partida, aunque el bloque hubiera podido unirse.
rule-presets = En Clásico solo salen el 2 y el 4. En Exprés el pozo es menos hondo y salen del 2 al 64.
keys-drop = Abajo, Espacio, Enter
does-drop-there = Soltar en esa columna
does-aim = Apuntar
does-drop = Soltar
target = Meta
target-made = ¡{ $block }!
