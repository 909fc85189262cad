title =
    { $chapter ->
        [rules] El primer código
        [reading] Leer una pista
        [ignored-clue] Todas las pistas a la vez
        [opening] La apertura
        [weak-guess] El intento que más dice
       *[test-guess] Tantear antes de adivinar
    }
idea =
    { $chapter ->
        [rules] Prueba una fila de colores, y responden las marcas: negra por ficha en su sitio, blanca por color correcto fuera de sitio. No dicen de qué fichas hablan.
        [reading] Las marcas juntas dicen cuántas fichas repetir, y las negras, cuántas dejar en su sitio. Un intento que hace justo eso encaja con la pista.
        [ignored-clue] Antes de comprobar una fila, imagina que es el código y puntúa con ella cada intento anterior. Si alguno daría otra pista, la fila no puede ser.
        [opening] El primer intento es una pregunta: haz una que descarte mucho con cualquier respuesta. Usa varios colores, uno repetido: cuatro iguales pueden dejar 625 códigos.
        [weak-guess] Varios códigos pueden encajar con todas las pistas, pero unos son mejores intentos. Mira la lista, y elige el que recibiría más pistas distintas de los demás.
       *[test-guess] Si los códigos que quedan se parecen mucho, probarlos uno a uno es lento. Pon los colores dudosos en una fila: no será el código, pero su pista dirá cuál es.
    }
example =
    { $chapter ->
        [rules] Aquí el segundo intento tiene los tres colores, y cambiar dos de sitio descifra el código.
        [reading] Tras una negra y una blanca, aquí la fila siguiente deja el primer 1, mueve el 2 y cambia el resto.
        [ignored-clue] Aquí la primera pista descarta el 1 y el 2; la tercera fila no los usa, y encaja también con la segunda.
        [opening] Aquí 1123 recibe su peor pista, y aun así reduce 1296 códigos a 276.
        [weak-guess] Aquí encajan cuatro códigos, y 3155 recibe una pista distinta de cada uno, así que el siguiente intento es seguro.
       *[test-guess] Aquí el código es 1541, 2541 o 3541, y la pista de 1266 dice cuál.
    }
term =
    { $term ->
        [cracked] Descifra el código.
        [left] Reduce los códigos posibles a { $number } o menos.
        [latest] Haz que cada intento encaje con la última pista.
       *[fits] Haz que cada intento encaje con todas las pistas.
    }
