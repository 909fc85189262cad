title =
    { $chapter ->
        [rules] Primeras jugadas
        [corner] La esquina
        [joins] Hacer sitio
        [order] Fichas en orden
        [pairs] Alinear parejas
       *[planning] Anticiparse
    }
idea =
    { $chapter ->
        [rules] Al deslizar, cada ficha avanza todo lo que puede, y dos iguales que se encuentran se unen. Luego aparece un 2 o un 4.
        [corner] Tu ficha mayor casi nunca se une: es un muro, y en una esquina estorba menos. Llena su fila, porque una fila llena no se desplaza.
        [joins] Cada jugada añade una ficha, y solo una unión quita otra. Entre las jugadas que conservan tu esquina, elige la que más une.
        [order] Alinea las fichas desde la esquina, cada una la mitad de la anterior. Cuando el extremo pequeño se duplica, toda la fila se pliega.
        [pairs] Una ficha grande se hace con parejas, cada una junto al tamaño siguiente. Elige la jugada que deja juntas fichas iguales, mejor cuanto más grandes.
       *[planning] Dos jugadas pueden parecer iguales y diferir una jugada después. Imagina cada una, y elige la que funciona caiga donde caiga la ficha nueva.
    }
example =
    { $chapter ->
        [rules] Aquí, deslizar hacia abajo une los 2, y hacia la izquierda, los 4.
        [corner] Aquí la fila inferior está llena, así que deslizar a la derecha y abajo no mueve el 64.
        [joins] Aquí, deslizar a la izquierda logra tres uniones a la vez, y repetirlo forma un 32.
        [order] Aquí, un 16 más convierte la fila inferior en un 256.
        [pairs] Aquí, deslizar a la derecha no une nada, pero alinea los 16, y de ahí sale un 64.
       *[planning] Aquí la izquierda parece limpia, pero tras el nuevo 2 toda jugada saca el 256 de su esquina.
    }
term =
    { $term ->
        [tile] Une fichas para formar un { $number }.
        [free] Despeja el tablero hasta tener { $number } casillas libres.
        [side] Llena un lado con fichas que bajen a la mitad desde { $number }.
       *[still] Mantén tu { $number } en su esquina.
    }
breach =
    { $case ->
        [broken] «{ $move }» saca el { $number } de su esquina.
       *[forced] Tras «{ $move }», las fichas nuevas pueden obligarte a sacar el { $number } de su esquina.
    }
