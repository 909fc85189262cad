title = Bloc de puntos
title-note = Para dados reales, hasta ocho jugadores
prompt = { $turn }. Toca una casilla para anotar, cambiar o borrar.
cell = { $name }: { $box }
cell-state =
    { $filled ->
        [yes] { $cell }, { $points }
       *[no] { $cell }, libre
    }
written = { $cell }. Total { $total }.
joker = Fueron cinco iguales: un comodín
clear = Borrar la casilla
enter-dice = Anotar los dados, para consejo o análisis
back-to-pad = Bloc
review-turn = Analizar este turno
review-game = Analizar toda su partida
earlier = Adelantar a { $name }
leaves = Se va
comes-back = Vuelve
seat-action = { $action }: { $name }
players-note = Quien se va conserva su columna, y la partida sigue sin esa persona.
done = Listo
undone = Se deshizo el último cambio.
upper-sum = Arriba, de 63
