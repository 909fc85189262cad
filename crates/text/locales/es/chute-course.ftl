title =
    { $chapter ->
        [rules] Primeros bloques
        [chains] Uniones y cadenas
        [buried] No enterrar nada
        [height] Sitio en cada columna
        [order] Ordenar una columna
       *[next-block] El siguiente bloque
    }
idea =
    { $chapter ->
        [rules] Suelta tu bloque en una columna, y se unirá a uno igual que tenga debajo o al lado. Soltarlo en una columna llena termina la partida.
        [chains] Cada unión libera una casilla, y el bloque nuevo puede volver a unirse, debajo o al lado. Busca la jugada que provoca la cadena más larga.
        [buried] Un bloque bajo otro mayor queda enterrado y desperdicia su casilla. Si tu bloque no puede unirse, suéltalo sobre uno mayor o en el suelo.
        [height] Una columna llena no admite ningún bloque, ni siquiera uno igual al de arriba. Reparte los bloques, y deja la última casilla para uno que se una.
        [order] Pon cada bloque sobre el tamaño mayor más cercano, como un 8 sobre un 16. Así la columna puede plegarse, y las cimas grandes quedan para bloques grandes.
       *[next-block] Siempre ves el bloque que viene, así que coloca los dos a la vez. Déjale algo a lo que unirse, o un sitio donde no entierre nada.
    }
example =
    { $chapter ->
        [rules] Aquí un 2 cae sobre otro 2, y el 4 que forman se une al 4 de al lado.
        [chains] Aquí el primer 4 espera sobre el 8, y el segundo provoca una cadena de cinco.
        [buried] Aquí el 16 va sobre el 32, y el 4 queda libre para unirse al bloque siguiente.
        [height] Aquí el 8 llenaría la primera columna, así que va sobre el 128, donde hay sitio.
        [order] Aquí el 8 va sobre el 16, y así el 128 queda para el 64.
       *[next-block] Aquí el primer 16 renuncia a unirse y cae sobre el 32, y el segundo provoca una cadena de cuatro.
    }
term =
    { $term ->
        [block] Une bloques para formar un { $number }.
        [chain] Provoca con un solo bloque una cadena de { $number } o más uniones.
        [joins] Logra { $number } uniones en total.
        [unfilled] No llenes ninguna columna.
       *[unburied] No entierres ningún bloque menor.
    }
breach =
    { $case ->
        [unfilled] «{ $move }» llena una columna.
        [forced-unfilled] Tras «{ $move }», los próximos bloques pueden obligarte a llenar una columna.
        [unburied] «{ $move }» no une nada y entierra un bloque menor.
       *[forced-unburied] Tras «{ $move }», los próximos bloques pueden obligarte a enterrar uno.
    }
