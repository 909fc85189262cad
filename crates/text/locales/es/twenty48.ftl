title = 2048

preset-name =
    { $preset ->
        [classic] Clásico
        [tight] Compacto
       *[roomy] Amplio
    }
preset-note =
    { $preset ->
        [classic] 4 × 4, hasta 2048
        [tight] 3 × 3, hasta 256
       *[roomy] 5 × 5, hasta 8192
    }
board-size = { $size } × { $size }
goal-out-of-reach = En un tablero de { $size } × { $size } ninguna ficha puede pasar de { $largest }, así que esta meta es inalcanzable. Aun así, puedes jugar por puntos.
option-label =
    { $option ->
        [size] Tamaño
       *[goal] Meta
    }
option-change =
    { $option ->
        [size] { $value } × { $value }
       *[goal] meta { $value }
    }
figure-label = Mayor ficha
summary =
    { $moves ->
        [one] Mayor ficha: { $largest }; { $moves } jugada.
       *[other] Mayor ficha: { $largest }; { $moves } jugadas.
    }

slide =
    { $direction ->
        [up] Hacia arriba
        [down] Hacia abajo
        [left] A la izquierda
       *[right] A la derecha
    }
blocked =
    { $direction ->
        [up] Nada puede deslizarse hacia arriba.
        [down] Nada puede deslizarse hacia abajo.
        [left] Nada puede deslizarse a la izquierda.
       *[right] Nada puede deslizarse a la derecha.
    }
slid =
    { $direction ->
        [up] Hacia arriba
        [down] Hacia abajo
        [left] A la izquierda
       *[right] A la derecha
    }{ $joins ->
        [0] {""}
        [1] , se forma { $made }
       *[other] , se forman { $made }
    }{ $won ->
        [yes] , meta alcanzada
       *[no] {""}
    }; sale un { $new } en la fila { $row }, columna { $column }.

prompt-start = Desliza las fichas. Las iguales se unen.
prompt-goal = Une fichas hasta llegar a { $goal }.
prompt-won = ¡Llegaste a { $goal }! Sigue jugando para sumar más puntos.
banner = ¡{ $goal }!
verdict-won = Llegaste a { $goal }
verdict-stuck = No quedan jugadas
caption = Tablero

tip-slide =
    { $by-touch ->
        [yes] Desliza el dedo para mover todas las fichas.
       *[no] Pulsa una flecha para deslizar todas las fichas.
    }
tip-join = Junta dos fichas iguales.
tip-room = Cada jugada añade una ficha: deja espacio.

rule-slide = Desliza todas las fichas hacia arriba, abajo, la izquierda o la derecha. Dos fichas iguales que chocan se unen en una, y sumas su valor.
rule-once = Cada ficha se une una sola vez por jugada, empezando por el lado hacia el que deslizas: 2 2 2 2 pasa a ser 4 4.
rule-new-tile = Tras cada jugada aparece una ficha nueva: un 2 o, una de cada diez veces, un 4.
rule-goal = Forma la ficha de la meta para ganar, y sigue jugando para sumar más puntos. La partida termina cuando nada puede deslizarse.
does-slide = Deslizar
does-wasd = Arriba, izquierda, abajo, derecha
does-hjkl = Izquierda, abajo, arriba, derecha
