### What every game's coach needs.

# $grade (Choice)
# How good a decision was, within a line.
grade =
    { $grade ->
        [best] best
        [good] good
        [inaccuracy] inaccuracy
        [mistake] mistake
       *[blunder] blunder
    }
# $grade (Choice)
# The same, standing alone or first.
grade-heading =
    { $grade ->
        [best] Best
        [good] Good
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
impossible-position = The coach cannot judge this position, which no game could reach.
# $hedge (Choice), $chance (Percent)
# A chance. One that is nearly 0 or 100 is under or over the figure, so that it does not pass for a certainty.
chance =
    { $hedge ->
        [under] under { $chance }
        [over] over { $chance }
       *[exact] { $chance }
    }
