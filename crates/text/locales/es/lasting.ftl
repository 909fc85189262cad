measure = Probabilidad de aguantar
chance = { $chance }
amount =
    { $hedge ->
        [under] menos de un { $amount }
       *[about] cerca de un { $amount }
    }
graded = { $grade }, resta { $amount } a la probabilidad de aguantar
reckless = { $grade }, puede acabar la partida en el acto
value =
    Probabilidad de que un jugador típico aguante { $horizon } { $turns ->
        [drops] bloques
       *[moves] jugadas
    } más: cerca del { $chance }

standing =
    Desde la última posición, el entrenador estima en un { $chance } la probabilidad de que un jugador típico aguante { $horizon } { $turns ->
        [drops] bloques
       *[moves] jugadas
    } más.
trouble = Según estima el entrenador, los problemas que acabaron con la partida empezaron en la jugada { $number }.
