cannot-hold = Ninguna tirada da { $points } en { $box }.
wrong-yahtzee-bonus = Con estas reglas, esta tarjeta no puede tener un bono de Yahtzee de { $bonus }.
wrong-upper-bonus = Con { $upper } en las casillas superiores, el bono no puede ser de { $bonus }.
dice-count = Indica los cinco dados o ninguno.
wrong-end =
    { $over ->
        [yes] Aún queda una casilla libre, así que la partida no ha terminado.
       *[no] La tarjeta está completa, así que la partida ha terminado.
    }
too-many-rolls = Un turno solo tiene tres tiradas.
wrong-rolls-left =
    { $rolled ->
        [yes] Los dados ya se tiraron, así que quedan como mucho dos tiradas.
       *[no] Los dados no se han tirado, así que quedan las tres tiradas.
    }
kept-die-changed = El dado { $die } se guardó, así que sigue mostrando un { $face }.
wrong-skip = Solo los primeros dados que indiques en un turno pueden venir tras otras tiradas, y como mucho tras dos.
no-rolls-left = Indica cuántas tiradas quedan.

card = La tarjeta. Deja en blanco las casillas libres.
dice = Los dados, si ya se tiraron
die = Dado { $number }
rolls-left = Tiradas restantes
yahtzee-bonus = Bono de Yahtzee
new-dice =
    { $first ->
        [yes] Indica los cinco dados: la última tirada, o la primera si quieres consejos.
       *[no] Indica los dados que volviste a tirar.
    }
score-pad = Dados reales
score-pad-note = Anota cada tirada, con el entrenador
