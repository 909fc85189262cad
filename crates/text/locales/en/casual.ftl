### The chance that a casual player lasts, in 2048 and Chute.
### $horizon is how many more moves are to be lasted, and is at least 3.

# A heading for the graph and for a hint's values.
measure = Chance of lasting
# $chance (Percent)
chance = { $chance }
# $hedge (Choice), $amount (Percent)
# What a move gave up: the best move's chance, less its own.
amount =
    { $hedge ->
        [under] under { $amount }
       *[about] about { $amount }
    }
# $grade (Name), $amount (Name)
graded = { $grade }, lowers the chance of lasting by { $amount }
# $grade (Name)
reckless = { $grade }, risks ending the game at once
# $horizon (Number), $turns (Choice), $chance (Percent)
value =
    A casual player's chance of lasting { $horizon } more { $turns ->
        [drops] drops
       *[moves] moves
    }: about { $chance }
# $horizon (Number), $turns (Choice), $best (Percent), $played (Percent)
# Follows a sentence on what a poor move does.
falls =
    The chance of lasting { $horizon } more { $turns ->
        [drops] drops
       *[moves] moves
    } falls from { $best } to { $played }.

## The account

# $number (Number), $horizon (Number), $turns (Choice), $chance (Percent)
trouble =
    The trouble began at move { $number }, when a casual player's estimated chance of lasting { $horizon } more { $turns ->
        [drops] drops
       *[moves] moves
    } was { $chance }.
# $chance (Percent), $blame (Choice), $choices (Percent), $luck (Percent), $dealt (Choice)
# Follows it. $choices and $luck add up to 100%.
blame =
    It fell to { $chance }, { $blame ->
        [choices] all through your choices.
        [luck] all through bad luck with the { $dealt ->
            [blocks] blocks
           *[tiles] new tiles
        }.
       *[both] { $choices } through your choices and { $luck } through luck.
    }
# $horizon (Number), $turns (Choice), $chance (Percent)
standing =
    From the last position, the coach estimates a casual player's chance of lasting { $horizon } more { $turns ->
        [drops] drops
       *[moves] moves
    } at { $chance }.
# $dealt (Choice), $luck (Choice)
# Follows it.
luck =
    Your luck with the { $dealt ->
        [blocks] blocks
       *[tiles] new tiles
    } was { $luck ->
        [good] good
        [bad] bad
       *[even] about average
    }.
