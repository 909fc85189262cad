summary-2048 = Desliza las fichas, une las iguales y ábrete camino hasta el 2048.
summary-chute = Suelta bloques numerados en un pozo y provoca uniones en cadena.
summary-yahtzee = Cinco dados, tres tiradas, trece casillas. La clave es saber qué guardar.
summary-codebreak = Deduce una fila oculta de colores con las pistas que te da cada intento.
