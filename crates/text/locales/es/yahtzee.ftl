title = Yahtzee

preset-name =
    { $preset ->
        [house] Casero
        [yatzy] Yatzy
       *[official] Oficial
    }
preset-note =
    { $preset ->
        [house] Sencillo: sin comodines
        [yatzy] Escandinavo: 15 casillas, con parejas
       *[official] Comodines y bonos de 100
    }
option-label =
    { $option ->
       *[rules] Reglas
    }
option-word =
    { $word ->
        [house] caseras
        [yatzy] Yatzy
       *[official] oficiales
    }
option-choice =
    { $word ->
        [house] Caseras
        [yatzy] Yatzy
       *[official] Oficiales
    }
option-change =
    { $option ->
       *[rules] reglas { $value }
    }
figure-label = Con bono
summary =
    { $bonus ->
        [yes] { $upper } en las casillas superiores, con bono.
       *[no] { $upper } en las casillas superiores, sin bono.
    }

not-rolled = Primero tira los dados.
already-rolled = Los dados ya se tiraron: elige cuáles guardar.
no-roll-left = No quedan tiradas: elige una casilla.
all-held = Los cinco dados están guardados: no hay nada que tirar.
box-filled = La casilla { $box } ya está ocupada.
joker-forced = Este comodín debe ir en la casilla { $box }, que sigue libre.
joker-goes-low = Este comodín debe ir en una casilla inferior mientras quede alguna libre.

roll = Tirar
roll-again = Otra tirada
pick-a-box = Elige casilla
rolls-left =
    { $rolls ->
        [one] Queda { $rolls } tirada
       *[other] Quedan { $rolls } tiradas
    }
roll-button =
    { $rolls ->
        [one] Tirar, queda { $rolls } tirada
       *[other] Tirar, quedan { $rolls } tiradas
    }
turn = Turno { $turn } de { $turns }
die-button =
    { $face ->
        [0] Dado { $die }, sin tirar
       *[other] Dado { $die }, muestra un { $face }
    }
toggled =
    { $held ->
        [yes] Dado { $die } guardado, con un { $face }.
       *[no] Dado { $die } liberado, con un { $face }.
    }
rolled =
    { $rolls ->
        [one] Salen { LIST($dice, style: "commas") }; queda { $rolls } tirada.
       *[other] Salen { LIST($dice, style: "commas") }; quedan { $rolls } tiradas.
    }
logged-roll = Tirada: { LIST($dice, style: "spaces") }
keep = Guardar
held = Fijo
kept = Fijo
key-hint = tecla { $key }
cheer-yahtzee = ¡{ $box }!
cheer-bonus =
    { $bonuses ->
        [1] Bono +{ $points }
       *[other] Bonos +{ $points }
    }

category =
    { $box ->
        [ones] Unos
        [twos] Doses
        [threes] Treses
        [fours] Cuatros
        [fives] Cincos
        [sixes] Seises
        [threeKind] Trío
        [fourKind] Póker
        [fullHouse] Full
        [smallStraight] Escalera corta
        [largeStraight] Escalera larga
        [yahtzee] Yahtzee
        [onePair] Pareja
        [twoPairs] Doble pareja
        [yatzy] Yatzy
       *[chance] Azar
    }
category-note =
    { $box ->
        [fullHouse] 3 + 2 dan 25
        [smallStraight] 4 seguidos dan 30
        [largeStraight] 5 seguidos dan 40
        [yahtzee] 5 iguales dan 50
       *[other] Suma de los dados
    }
upper-note = Suma de los { $face }
tap-again = Toca otra vez
joker = Comodín
yahtzee-with-bonus = Yahtzee +{ $bonus }
box-button =
    { $state ->
        [filled] Anotar en { $box }, ocupada con { $points }
        [offered] Anotar en { $box }, libre, da { $points }
       *[open] Anotar en { $box }, libre
    }
scored =
    { $points } en { $box }{ $bonuses ->
        [0] {""}
        [1] {" "}y un bono de { $bonus }
       *[other] , un bono de { $bonus } y otro de { $second }
    }{ $over ->
        [yes] .
       *[no] ; total: { $total }.
    }
upper = Superior
lower = Inferior
bonus = Bono
total = Total
bonus-progress = { $upper }/{ $target }

prompt-confirm =
    { $tapped ->
        [yes] Toca otra vez para anotar { $points } en { $box }.
       *[no] Pulsa Enter para anotar { $points } en { $box }.
    }
prompt-joker-upper = Otro Yahtzee es un comodín: debe ir en la casilla { $box } si sigue libre.
prompt-joker-lower = ¡Comodín! Ya anotaste en { $box }: elige una casilla inferior, con todo su valor.
prompt-joker-zero = Comodín, pero no quedan casillas inferiores: debe ir en una superior, con 0.
prompt-over = La tarjeta está completa.
prompt-start = Tira los dados para empezar.
prompt-turn = Turno { $turn } de { $turns }. Tira los dados.
prompt-five-alike = ¡Cinco iguales! La casilla { $box } da 50.
prompt-no-roll = No quedan tiradas. Elige dónde anotar.
prompt-all-held = Guardaste los cinco. Elige una casilla o libera un dado.
prompt-first-hold = Guarda los dados que quieras y vuelve a tirar, o elige una casilla.
prompt-hold = Guarda dados y vuelve a tirar, o elige una casilla.
verdict-superb = Una tarjeta magnífica
verdict-strong = Una gran tarjeta
verdict-solid = Una buena tarjeta
verdict-tough = Una tarjeta muy peleada

caption = Dados y tarjeta de puntos
item-heading = Elemento
value-heading = Valor
die-heading = Dado { $die }
die-state =
    { $face ->
        [0] sin tirar
       *[other] { $held ->
            [yes] muestra un { $face }, guardado
           *[no] muestra un { $face }
        }
    }
box-state =
    { $state ->
        [filled] ocupada con { $points }
        [offered] libre, da { $points }
       *[open] libre
    }
upper-bonus = Bono superior
upper-bonus-state = { $points }, con { $upper } de 63
yahtzee-bonus = Bono de Yahtzee

tip-roll =
    { $by-touch ->
        [yes] Toca «Tirar» para lanzar los dados.
       *[no] Pulsa Espacio para tirar los dados.
    }
tip-hold =
    { $by-touch ->
        [yes] Toca dados para guardarlos y tira.
       *[no] Guarda dados con 1 a 5. Tira con Espacio.
    }
tip-score =
    { $by-touch ->
        [yes] Toca dos veces una casilla para anotar.
       *[no] Elige con las flechas. Anota con Enter.
    }
tip-boxes = Cada casilla se usa una vez. Llena las { $boxes }.

rule-turn = En cada turno, tira cinco dados hasta tres veces y guarda los que quieras entre tiradas. Luego anota en una casilla libre, aunque dé 0. La partida termina cuando las 13 están ocupadas.
rule-upper = Las casillas de Unos a Seises dan la suma de los dados con ese número. Llega a 63 entre todas (tres dados de cada número) y ganarás un bono de 35.
rule-lower = Trío, Póker y Azar dan la suma de los cinco dados. Un full (tres y dos) da 25; cuatro seguidos, 30; cinco seguidos, 40; y cinco iguales, un Yahtzee, 50.
rule-house = Reglas caseras: cinco iguales también valen como full.
rule-official = Reglas oficiales: con la casilla Yahtzee ocupada, cinco iguales son un comodín, y dan 100 más si esa casilla tiene 50. El comodín debe ir en su casilla superior si está libre; si no, en cualquier inferior, con todo su valor; y si no, arriba con un 0.
does-roll = Tirar
does-hold = Guardar o liberar un dado
does-choose = Elegir una casilla
does-score = Anotar en la casilla elegida o, si no, tirar
only-in-yatzy = La casilla { $box } solo existe en el Yatzy.
yatzy-note =
    { $box ->
        [onePair] Su suma
        [twoPairs] Suma de los cuatro
        [threeKind] Suma de los tres
        [fourKind] Suma de los cuatro
        [smallStraight] Del 1 al 5 da 15
        [largeStraight] Del 2 al 6 da 20
        [fullHouse] 3 + 2: su suma
        [yahtzee] 5 iguales dan 50
       *[other] Suma de los dados
    }
rule-yatzy = El Yatzy tiene 15 casillas y un bono de 50. Pareja, Doble pareja, Trío, Póker y Full dan la suma de los dados que los forman. Las escaleras son del 1 al 5, por 15, y del 2 al 6, por 20. No hay comodín.
