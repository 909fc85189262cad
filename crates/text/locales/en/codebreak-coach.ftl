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
# $exact (Flag), $fortune (Choice), $luck (Decimal), $play (Choice), $cost (Decimal), $guesses (Number), $lost (Flag)
# $counted (Number)
# Follows the expectation. The figures are guesses, and they add up to $counted.
account =
    { $fortune ->
        [good] Luck saved you { $luck }
        [bad] Bad luck added { $luck }
       *[even] Luck was even
    } and { $play ->
        [flawless] your choices cost nothing
        [slight] your choices cost next to nothing
       *[costly] { $exact ->
            [yes] your choices cost { $cost }
           *[no] your choices cost about { $cost }
        }
    }, which makes { $lost ->
        [yes] { $counted }: your { $guesses } guesses, and 1 more for the code that you lost
       *[no] { $guesses ->
            [one] your { $guesses } guess
           *[other] your { $guesses } guesses
        }
    }.
unfinished = The code in play is not counted yet.

## Why a guess is poor. A guess is named by the digits on its pegs.

# $played (Text), $row (Number), $digits (Text), $earned (Name), $would (Name)
# The last two are clues: 1 black, 2 white.
why-ignored = { $played } cannot be the code: if it were, row { $row } ({ $digits }) would have earned { $would } instead of { $earned }.
# $played (Text)
why-nothing-new = { $played } tells you nothing new: every code that fits would give it the same clue.
# $played (Text), $low (Number), $possible (Number), $best (Text), $high (Number), $all (Flag)
why-last-tries =
    Tries are short. After { $played } you can crack { $low } of the { $possible } possible codes in time; after { $best } you can crack { $all ->
        [yes] all of them
       *[no] { $high }
    }.
# $played (Text), $most (Number), $possible (Number), $best (Text), $test (Flag), $least (Number)
# The flag is whether the better guess cannot be the code, though the one played can.
why-leaves-more =
    The clue to { $played } can leave { $most } of the { $possible } possible codes; { $test ->
        [yes] { $best } cannot be the code, but leaves
       *[no] { $best } leaves
    } { $least ->
        [1] only one
       *[other] at most { $least }
    }.
# $played (Text), $exact (Flag), $slow (Decimal), $best (Text), $test (Flag), $quick (Decimal)
why-slower =
    Starting with { $played }, the code takes { $exact ->
        [yes] { $slow }
       *[no] about { $slow }
    } more guesses on average; { $test ->
        [yes] { $best } cannot be the code, but sorts the possible ones better and takes { $quick }
       *[no] { $best } sorts the possible codes better, and takes { $quick }
    }.

## What the best guess does. One of these follows why-ignored or why-nothing-new.

# $best (Text)
best-is-only = Only { $best } fits every clue.
# $best (Text), $possible (Number)
best-may-win = { $best } fits every clue, and has 1 chance in { $possible }.
# $best (Text), $fits (Flag), $most (Number), $possible (Number)
best-narrows =
    { $fits ->
        [yes] { $best } fits every clue, and leaves at most { $most } of the { $possible } codes.
       *[no] { $best } leaves at most { $most } of the { $possible }.
    }
