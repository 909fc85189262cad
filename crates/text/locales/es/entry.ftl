set-up = Crear una posición
set-up-note = Consulta al entrenador
set-up-from-here = Editar esta posición
options = Opciones
score-so-far = Puntos, si quieres
play-on = Jugar
play-on-note = En esta página
follow = Seguir
follow-note = Una partida externa
clear = Vaciar
cell = Fila { $row }, columna { $column }
not-a-tile = «{ $given }» no es una potencia de dos: 2, 4, 8, 16, etc.
not-a-number = «{ $given }» no es un número entero.
not-here = { $slot }: no puede ser «{ $given }».
already-over = Esta partida ha terminado, así que no se puede seguir jugando.

keypad = Teclado
blank = En blanco
erase = Borrar
cancel = Cancelar
holds = { $slot }: { $value }.

from-a-position = Desde una posición
following = Siguiendo una partida
position-started = Juegas a partir de tu posición.
following-started = Repite aquí cada jugada e indica qué pasó.
shared-position = Una posición. Juega a partir de ella o edítala.
