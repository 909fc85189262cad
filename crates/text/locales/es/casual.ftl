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
    Probabilidad de que un jugador ocasional aguante { $horizon } { $turns ->
        [drops] bloques
       *[moves] jugadas
    } más: cerca del { $chance }
falls =
    La probabilidad de aguantar { $horizon } { $turns ->
        [drops] bloques
       *[moves] jugadas
    } más cae del { $best } al { $played }.

trouble =
    Los problemas empezaron en la jugada { $number }, cuando un jugador ocasional tenía una probabilidad estimada del { $chance } de aguantar { $horizon } { $turns ->
        [drops] bloques
       *[moves] jugadas
    } más.
blame =
    Cayó al { $chance }, { $blame ->
        [choices] solo por tus decisiones.
        [luck] solo por la mala suerte con { $dealt ->
            [blocks] los bloques
           *[tiles] las fichas nuevas
        }.
       *[both] un { $choices } por tus decisiones y un { $luck } por la suerte.
    }
standing =
    Desde la última posición, el entrenador estima en un { $chance } la probabilidad de que un jugador ocasional aguante { $horizon } { $turns ->
        [drops] bloques
       *[moves] jugadas
    } más.
luck =
    Tu suerte con { $dealt ->
        [blocks] los bloques
       *[tiles] las fichas nuevas
    } fue { $luck ->
        [good] buena
        [bad] mala
       *[even] más o menos normal
    }.
