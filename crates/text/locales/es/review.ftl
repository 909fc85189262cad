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
look-again = Vuelve a mirar la jugada { $number }: { $tip }.
verdict =
    { $level ->
        [flawless] Juego impecable.
        [excellent] Juego excelente.
        [strong] Muy buen juego.
        [sound] Juego correcto, con margen de mejora.
        [uneven] Juego irregular.
        [rough] Una partida difícil, de la que hay mucho que aprender.
        [calm] Ningún error, pero había poco en juego.
       *[none] No hubo nada que decidir.
    }
fortune =
    { $good ->
        [yes] Buena suerte, por valor de { $amount }.
       *[no] Mala suerte, por valor de { $amount }.
    }
fortune-even = Suerte normal.
by-grade = Decisiones según su evaluación
habits = Hábitos
habit-kept = { $kept } de { $chances }
habit-next = Trabaja esto ahora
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
here-is-best = Esta es la jugada óptima.
prospects = { $measure }: { $value }.
