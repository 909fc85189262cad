sentences = { $first } { $second }
list-comma = {", "}

game-over-refusal = La partida ha terminado: deshaz una jugada o empieza otra partida.
already-over =
    { $at-limit ->
        [yes] La partida ha terminado: llegó al límite de un millón de jugadas.
       *[no] La partida ha terminado.
    }
nothing-to-undo = No hay ninguna jugada que deshacer.
nothing-to-redo = No hay ninguna jugada que rehacer.
undone = Jugada deshecha. Puntuación: { $score }.
move-limit = Se alcanzó el límite de un millón de jugadas
game-over = { $verdict }. Fin de la partida. Puntuación: { $score }.
verdict-sentence = { $verdict }.
not-a-move = «{ $given }» no es una jugada.

best = Mejor
played = Elegida
gain = +{ $points }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
tip-coach =
    { $by-touch ->
        [yes] ¿Dudas? Toca «Consejo» y pregunta al entrenador.
       *[no] ¿Dudas? Pulsa ? y pregunta al entrenador.
    }
row-heading = Fila
row = Fila { $row }
column = Columna { $column }
empty = vacía

key-arrows = Flechas
key-left-right = Izquierda, Derecha
key-up-down = Arriba, Abajo
key-space = Espacio
key-enter = Enter
key-backspace = Retroceso
key-digits = { $first } a { $last }

changed-options = { LIST($changes, style: "commas") }
unknown-option = «{ $given }» no es una opción de { $game }, que tiene { $known }.
bad-seed = La semilla debe ser un número entero entre { $least } y { $most }, no «{ $given }».
option-out-of-range = La opción { $option } debe ser un número entero entre { $least } y { $most }, no «{ $given }».
option-not-a-power = La opción { $option } debe ser una potencia de dos entre { $least } y { $most }, no «{ $given }».
option-not-a-word = La opción { $option } debe ser { LIST($words, style: "or") }, no «{ $given }».

not-a-record = «{ $given }» no es un registro de partida: los registros empiezan por «tg1.».
record-newer = El registro está en el formato { $format }, que requiere una versión más reciente.
record-cut = El registro está cortado: le falta el final.
record-altered =
    { $how ->
        [options] El registro está alterado o cortado: tiene demasiadas opciones.
        [length] El registro está alterado o cortado: sus jugadas no coinciden con el número indicado.
        [move] El registro está alterado o cortado: contiene algo que no es una jugada.
        [seats] El registro está alterado o cortado: sus jugadores no forman una misma partida.
        [count] El registro está alterado o cortado: su cantidad de jugadas no es un número.
        [trailing] El registro está alterado o cortado: hay más texto después del final.
       *[checksum] El registro está alterado o cortado: su suma de verificación no coincide.
    }
record-not-seeded = Esa partida se introdujo a mano, así que nadie más puede tener la misma suerte.
record-too-long = El registro supera el límite de un millón de jugadas.
text-too-long = El texto supera el límite de 10 MB, más que cualquier registro o enlace.
record-other-game = El registro es del juego «{ $found }», no de «{ $wanted }».
record-bad-option = El registro tiene una opción no válida.
record-refused = La jugada { $number } del registro no está permitida.
impossible-chance = El azar no puede dar ese resultado.
record-impossible = El registro parte de una posición imposible.
