### The coach of 2048.

# A heading for the coach's values.
measure = Safety
unit = safety points
# $hedge (Choice), $amount (Decimal)
# What a move gave up.
amount =
    { $hedge ->
        [under] under { $amount } { $amount ->
            [one] safety point
           *[other] safety points
        }
        [about] about { $amount } { $amount ->
            [one] safety point
           *[other] safety points
        }
       *[exact] { $amount } { $amount ->
            [one] safety point
           *[other] safety points
        }
    }
# $direction (Choice)
# A slide, as the noun that another is compared with.
direction =
    { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
# $move (Name), $joins (Number), $made (Number), $free (Number), $corner (Choice), $largest (Number)
# $margin (Choice), $other (Name), $risk (Percent), $lead (Decimal)
# Slide left: makes 8 and keeps the 64 in its corner; about 0.25 safety points better than up.
reason =
    { $move }: { $joins ->
        [0] leaves { $free } { $free ->
            [one] cell
           *[other] cells
        } free
        [1] makes { $made }
       *[other] joins { $joins } pairs
    }{ $corner ->
        [made] {" "}in the corner
        [kept] {" "}and keeps the { $largest } in its corner
        [reached] {" "}and puts the { $largest } in a corner
       *[none] {""}
    }; { $margin ->
        [only] nothing else can slide
        [riskier] { $other } has a { $risk } chance of ending the game at once
        [level] { $other } is about as good
       *[ahead] about { $lead } safety points better than { $other }
    }.
# $unlucky (Flag), $luck (Decimal), $cost (Decimal)
account =
    Safety runs from 100, out of danger, to 0, a lost game. By the coach's estimate, over the whole game { $unlucky ->
        [yes] the new tiles cost you { $luck }
       *[no] the new tiles gave you { $luck }
    } and your choices cost { $cost }.
# $played (Name), $best (Name)
why = Played: { $played }. Better: { $best }.
