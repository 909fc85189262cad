### The coach of Yahtzee.

# A heading for the coach's values.
measure = Expected score
unit = points
# $hedge (Choice), $amount (Decimal)
# What a move gave up.
amount =
    { $hedge ->
        [under] under { $amount } { $amount ->
            [one] point
           *[other] points
        }
        [about] about { $amount } { $amount ->
            [one] point
           *[other] points
        }
       *[exact] { $amount } { $amount ->
            [one] point
           *[other] points
        }
    }

## Moves: as a command, or else as the noun that a better move is compared with

# $command (Flag)
roll-all =
    { $command ->
        [yes] Roll all five
       *[no] rolling all five
    }
# $command (Flag), $dice (Name)
keep =
    { $command ->
        [yes] Keep { $dice }
       *[no] keeping { $dice }
    }
# $command (Flag), $points (Number), $box (Name)
score =
    { $command ->
        [yes] Score { $points } in { $box }
       *[no] scoring { $points } in { $box }
    }

## Dice to keep, and what they are kept for

# $alone (Flag), $face (Number)
# It is alone if no other die shows that face.
one-die =
    { $alone ->
        [yes] the { $face }
       *[no] one { $face }
    }
# $face (Number)
all-of-a-face =
    { $face ->
        [1] the ones
        [2] the twos
        [3] the threes
        [4] the fours
        [5] the fives
       *[6] the sixes
    }
# $count (Number), $face (Number)
upper-goal =
    { $count ->
        [3] three or more
        [4] four or more
       *[5] five
    } { $face ->
        [1] ones
        [2] twos
        [3] threes
        [4] fours
        [5] fives
       *[6] sixes
    }
# $box (Choice)
lower-goal =
    { $box ->
        [threeKind] three of a kind
        [fourKind] four of a kind
        [fullHouse] a full house
        [smallStraight] a small straight
        [largeStraight] a large straight
       *[yahtzee] a Yahtzee
    }

## Reasons and accounts

# $move (Name), $purpose (Choice), $aim (Name), $chance (Percent), $gain (Decimal)
# $margin (Choice), $other (Name), $points (Decimal)
# Keep 2-3-4-5: 56% for a large straight, 4.2 points better than keeping the fives.
reason =
    { $move }: { $purpose ->
        [bonus] earns a bonus of { $gain },{" "}
        [goal] { $chance } for { $aim },{" "}
        [mean] aims for about { $gain } in { $aim },{" "}
       *[none] {""}
    }{ $margin ->
        [opening] perfect play from here averages { $points }
        [only] the only move
        [level] as good as { $other }
        [hair] a hair better than { $other }
       *[ahead] { $points } points better than { $other }
    }.
# $score (Number)
expectation = Perfect play averages { $score }.
# $over (Flag), $unlucky (Flag), $luck (Number), $cost (Number), $flawless (Flag)
# Follows the expectation. The figures are points.
account =
    { $over ->
        [yes] The dice
       *[no] So far the dice
    } { $luck ->
        [0] were even
       *[other] { $unlucky ->
            [yes] took { $luck } from you
           *[no] gave you +{ $luck }
        }
    } and your choices cost { $cost ->
        [0] { $flawless ->
            [yes] nothing
           *[no] less than a point
        }
       *[other] { $cost }
    }.
# $played (Name), $best (Name)
why = Played: { $played }. Better: { $best }.
