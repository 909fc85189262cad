wrong-width = Este pozo debe tener { $columns } columnas, no { $found }.
too-tall = En la columna { $column } solo caben { $rows } bloques.
block-too-large = Ningún pozo tiene espacio para formar un { $block }.
would-join = Estos dos bloques de { $block } se tocan, así que se habrían unido.
not-dealt = Este reparto llega hasta el { $most }, así que nunca da un { $block }.
no-full-column = No hay ninguna columna llena, así que la partida no ha terminado.
floating = Un bloque de la columna { $column } no tiene nada debajo.
no-hand = Indica el bloque que toca soltar ahora.
no-next = Indica el bloque que viene después.

hand = Ahora
next = Luego
well = El pozo, cada columna de abajo arriba
new-block = Tras soltar en la columna { $column }, ¿qué bloque aparece como siguiente?
entry = Columna { $column }, luego { $next }
