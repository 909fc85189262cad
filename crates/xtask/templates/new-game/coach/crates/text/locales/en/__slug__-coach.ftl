### The coach of __Title__.

# A heading for the coach's values.
measure = Expected score
unit = points
# $hedge (Choice), $amount (Decimal)
# What a move gave up. The amount has a decimal place, so in English it is never singular.
amount =
    { $hedge ->
        [under] under { $amount } points
        [about] about { $amount } points
       *[exact] { $amount } points
    }
# $place (Number), $value (Number)
reason = Card { $place } is worth { $value }, and none is worth more.
# $taken (Number), $best (Number)
why = That card pays { $taken }; the best one pays { $best }.
# $unlucky (Flag), $luck (Decimal), $cost (Decimal)
account =
    { $unlucky ->
        [yes] The deals cost you { $luck } points, and your choices cost { $cost }.
       *[no] The deals gave you { $luck } points, and your choices cost { $cost }.
    }
