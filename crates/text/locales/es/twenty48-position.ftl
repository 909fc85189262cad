wrong-size = Este tablero es de { $rows } por { $rows }, pero el tamaño es { $size }.
no-tiles = El tablero necesita al menos una ficha.
tile-too-large = En un tablero de { $size } por { $size } no hay espacio para formar un { $tile }.
sum-too-large = Las fichas suman { $sum }, algo imposible en un tablero de { $size } por { $size }.
goal-not-made = La partida no está ganada: ninguna ficha ha llegado a { $goal }.
stuck = No se puede deslizar nada, así que la partida ha terminado.
not-stuck = Aún se pueden deslizar fichas, así que la partida no ha terminado.
off-board = Esa casilla no está en el tablero.
cell-full = Tras deslizar, ya hay una ficha en la fila { $row }, columna { $column }.
not-a-new-tile = Una ficha nueva es un 2 o un 4, no un { $tile }.

tiles = Fichas
new-tile = ¿Dónde apareció la ficha nueva? Elige su casilla y luego su número.
entry = { $slide }, luego { $tile } en la fila { $row }, columna { $column }
