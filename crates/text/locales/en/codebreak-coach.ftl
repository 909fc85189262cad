### The coach of Codebreak.

# A heading for the coach's values.
measure = Expected guesses
unit = guesses
# $hedge (Choice), $amount (Decimal)
# What a move gave up.
amount =
    { $hedge ->
        [under] under { $amount } { $amount ->
            [one] guess
           *[other] guesses
        }
        [about] about { $amount } { $amount ->
            [one] guess
           *[other] guesses
        }
       *[exact] { $amount } { $amount ->
            [one] guess
           *[other] guesses
        }
    }
# $digits (Text)
# A move, named by the digits on its pegs.
guess = Guess { $digits }
# $move (Name)
only-code = { $move }: the only code that fits every clue.
# $move (Name), $cracked (Number), $possible (Number), $under (Flag), $chance (Percent)
short-of-tries =
    { $move }: tries are short, and this cracks { $cracked } of the { $possible } codes left in time ({ $under ->
        [yes] under { $chance }
       *[no] { $chance }
    }).
# $move (Name), $fits (Flag), $possible (Number)
decisive =
    { $fits ->
        [yes] { $move }: 1 chance in { $possible } now, and any other clue gives the code away.
       *[no] { $move }: it cannot be the code, but its clue tells all { $possible } that fit apart.
    }
# $move (Name), $fits (Flag), $most (Number), $possible (Number), $exact (Flag), $guesses (Decimal)
narrows =
    { $move }: { $fits ->
        [yes] leaves at most { $most } of { $possible } codes
       *[no] it cannot be the code, but leaves at most { $most } of { $possible } codes
    }, { $exact ->
        [yes] with { $guesses } guesses to go on average
       *[no] with about { $guesses } guesses to go on average
    }.
nothing-cracked = No code was cracked, so there is nothing to add up yet.
# $exact (Flag), $guesses (Decimal), $codes (Number)
expectation =
    { $exact ->
        [yes] Perfect play averages { $guesses } guesses
       *[no] The coach averages about { $guesses } guesses
    } { $codes ->
        [1] for a code
       *[other] for { $codes } codes
    }.
# $fortune (Choice), $luck (Decimal), $play (Choice), $cost (Decimal)
# Follows the expectation. The figures are guesses.
account =
    { $fortune ->
        [good] Luck saved you { $luck }
        [bad] Bad luck added { $luck }
       *[even] Luck was even
    } and { $play ->
        [flawless] your choices cost nothing
        [slight] your choices cost next to nothing
       *[costly] your choices cost { $cost }
    }.
# $fortune (Choice), $luck (Decimal), $play (Choice), $cost (Decimal)
# The same, where the figures are estimates.
estimated-account =
    { $fortune ->
        [good] Luck saved you about { $luck }
        [bad] Bad luck added about { $luck }
       *[even] Luck was even
    } and { $play ->
        [flawless] your choices cost nothing
        [slight] your choices cost next to nothing
       *[costly] your choices cost about { $cost }
    }.
# $played (Name), $best (Name)
why = Played: { $played }. Better: { $best }.
