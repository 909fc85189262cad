grade =
    { $grade ->
        [best] óptima
        [good] buena
        [inaccuracy] imprecisión
        [mistake] error
       *[blunder] error grave
    }
grade-heading =
    { $grade ->
        [best] Óptima
        [good] Buena
        [inaccuracy] Imprecisión
        [mistake] Error
       *[blunder] Error grave
    }
impossible-position = El entrenador no puede evaluar esta posición, porque ninguna partida llegaría a ella.
chance =
    { $hedge ->
        [under] menos del { $chance }
        [over] más del { $chance }
       *[exact] un { $chance }
    }
