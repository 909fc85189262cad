grade =
    { $grade ->
        [best] optimal
        [good] gut
        [inaccuracy] ungenau
        [mistake] Fehler
       *[blunder] Patzer
    }
grade-heading =
    { $grade ->
        [best] Optimal
        [good] Gut
        [inaccuracy] Ungenau
        [mistake] Fehler
       *[blunder] Patzer
    }
impossible-position = Der Coach kann diese Stellung nicht bewerten, weil sie in keinem Spiel entstehen kann.
chance =
    { $hedge ->
        [under] unter { $chance }
        [over] über { $chance }
       *[exact] { $chance }
    }
