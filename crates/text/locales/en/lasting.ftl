### The chance that a person lasts, in 2048 and Chute.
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
    A typical player's chance of lasting { $horizon } more { $turns ->
        [drops] drops
       *[moves] moves
    }: about { $chance }

## The account

# $horizon (Number), $turns (Choice), $chance (Percent)
standing =
    From the last position, the coach estimates a typical player's chance of lasting { $horizon } more { $turns ->
        [drops] drops
       *[moves] moves
    } at { $chance }.
# $number (Number)
trouble = By the coach's estimate, the trouble that ended the game began at move { $number }.
