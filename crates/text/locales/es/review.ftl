margin-best = la mejor
chance-to-win = Prob. de ganar: { $chance }
gamble = { $move }: { $chance } de ganar, frente al { $usual } si vas a por puntos.
slight-gamble = { $move }: { $chance } de ganar, algo más que si vas a por puntos.
margin-none = igual
margin-slight = casi igual
margin =
    { $more-is-worse ->
        [yes] +{ $amount }
       *[no] −{ $amount }
    }
value =
    { $exact ->
        [yes] { $measure }: { $value }
       *[no] { $measure }: aprox. { $value }
    }

ready = Análisis listo.
still-working = Por ahora. El análisis sigue en marcha.
accuracy =
    { $exact ->
        [yes] precisión
       *[no] precisión estimada
    }
verdict =
    { $level ->
        [flawless] Juego impecable.
        [excellent] Juego excelente.
        [strong] Muy buen juego.
        [sound] Juego correcto, con margen de mejora.
        [drifting] Pocos errores serios, pero las pequeñas pérdidas se acumularon.
        [uneven] Juego irregular.
        [rough] Una partida difícil, de la que hay mucho que aprender.
       *[none] No hubo nada que decidir.
    }
costliest-theme = Lo que más costó: { $theme }.
fortune =
    { $good ->
        [yes] Buena suerte, por valor de { $amount }.
       *[no] Mala suerte, por valor de { $amount }.
    }
fortune-even = Suerte normal.
by-grade = Decisiones según su evaluación
range = { $measure }: de { $worst } a { $best }
numbered-move = Jugada { $number }: { $move }
graded = { $grade }, costó { $cost }
try-again = Reintentar
as-table = El gráfico como tabla
table-caption =
    { $every ->
        [1] { $measure } al inicio: { $value }.
       *[other] { $measure } al inicio: { $value }. Se muestra una de cada { $every } decisiones.
    }
table-move = Jugada
table-grade = Evaluación
table-after = { $measure } (después)
table-row = { $number }. { $move }

move-number = Jugada { $number }.
no-choice = Aquí no hay nada que decidir.
was-best = { $move }: la mejor jugada.
was-graded = { $move }: { $graded }.
best-is = La mejor: { $move }.
prospects = { $measure }: { $value }.
