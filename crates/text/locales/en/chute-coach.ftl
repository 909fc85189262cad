### The coach of Chute.

# A heading for the coach's values.
measure = Expected length of the run
unit = drops
# $hedge (Choice), $amount (Decimal)
# What a move gave up.
amount =
    { $hedge ->
        [under] under { $amount } { $amount ->
            [one] drop
           *[other] drops
        }
        [about] about { $amount } { $amount ->
            [one] drop
           *[other] drops
        }
       *[exact] { $amount } { $amount ->
            [one] drop
           *[other] drops
        }
    }
no-room = Every column is full, so any drop ends the run.
# $column (Number), $hand (Number), $effect (Choice), $links (Number), $block (Number)
# $margin (Choice), $other (Number), $lead (Number)
# Column 2: a chain of 3 makes 64, about 12 drops better than column 1.
reason =
    Column { $column }: { $effect ->
        [joins] { $links ->
            [1] joins to make { $block }
           *[other] a chain of { $links } makes { $block }
        }
        [prepares] { $links ->
            [1] leaves a join for the next { $block }
           *[other] leaves a chain of { $links } for the next { $block }
        }
        [rests] rests the { $hand } on the { $block }
       *[floor] puts the { $hand } on the floor
    }, { $margin ->
        [only] and no other column has room
        [level] and column { $other } is about as good
       *[ahead] about { $lead } { $lead ->
            [one] drop
           *[other] drops
        } better than column { $other }
    }.
# $drops (Number)
expectation =
    { $drops ->
        [one] The coach expects about { $drops } drop from this well.
       *[other] The coach expects about { $drops } drops from this well.
    }
# $unlucky (Flag), $luck (Number), $cost (Number), $won-back (Flag)
# Follows the expectation.
account =
    By its estimate, { $unlucky ->
        [yes] the blocks cost you
       *[no] the blocks gave you
    } { $luck } { $luck ->
        [one] drop
       *[other] drops
    } and your choices cost { $cost } { $cost ->
        [one] drop
       *[other] drops
    }{ $won-back ->
        [yes] , some of which you won back.
       *[no] .
    }
# $played (Name), $best (Name)
why = Played: { $played }. Better: { $best }.
