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

## Moves: as a command, as the subject that starts a sentence, or as a noun within one

# $form (Choice)
roll-all =
    { $form ->
        [command] Roll all five
        [subject] Rolling all five
       *[noun] rolling all five
    }
# $form (Choice), $dice (Name)
keep =
    { $form ->
        [command] Keep { $dice }
        [subject] Keeping { $dice }
       *[noun] keeping { $dice }
    }
# $form (Choice), $points (Number), $box (Name)
score =
    { $form ->
        [command] Score { $points } in { $box }
        [subject] Scoring { $points } in { $box }
       *[noun] scoring { $points } in { $box }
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
# $points (Number), $only (Choice)
# The points that would beat rivals who have finished.
need =
    { $only ->
        [fullHouse] You need { $points }: only a full house will do.
        [smallStraight] You need { $points }: only a small straight will do.
        [largeStraight] You need { $points }: only a large straight will do.
        [yahtzee] You need { $points }: only a Yahtzee will do.
        [yatzy] You need { $points }: only a Yatzy will do.
       *[none] You need { $points }.
    }
# $box (Choice)
lower-goal =
    { $box ->
        [threeKind] three of a kind
        [fourKind] four of a kind
        [fullHouse] a full house
        [smallStraight] a small straight
        [largeStraight] a large straight
        [onePair] a pair
        [twoPairs] two pairs
        [yatzy] a Yatzy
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

## Why a move is poor

# $played (Name), $low (Name), $lost (Flag), $best (Name), $high (Name), $earned (Flag)
# Scoring 6 in Sixes leaves your chance of the upper bonus at 31%; keeping the sixes makes it 58%.
why-bonus =
    { $lost ->
        [yes] { $played } puts the upper bonus out of reach
       *[no] { $played } leaves your chance of the upper bonus at { $low }
    }; { $earned ->
        [yes] { $best } earns it
       *[no] { $lost ->
            [yes] { $best } leaves its chance at { $high }
           *[no] { $best } makes it { $high }
        }
    }.
# $played (Name), $goal (Name), $low (Name), $none (Flag), $best (Name), $high (Name), $sure (Flag)
# Keeping the fives leaves your chance of a large straight this turn at 3%; keeping 2-3-4-5 makes it 56%.
why-goal =
    { $none ->
        [yes] { $played } gives up on { $goal } this turn
       *[no] { $played } leaves your chance of { $goal } this turn at { $low }
    }; { $sure ->
        [yes] { $best } makes sure of it
       *[no] { $none ->
            [yes] { $best } gets it { $high } of the time
           *[no] { $best } makes it { $high }
        }
    }.
# $played (Name), $flaw (Choice), $best (Name), $first (Choice), $now (Decimal), $mean (Flag), $bonuses (Flag)
# $then (Choice), $later (Decimal)
# Scoring 9 in Chance passes up points: scoring 25 in Full house brings 16 more this turn, and 8.5 more in later turns.
why-points =
    { $played } { $flaw ->
        [box] uses up a box that you need later
        [later] costs points later
       *[now] passes up points
    }: { $mean ->
        [yes] on average, { $best }
       *[no] { $best }
    } brings { $first ->
        [more] { $now } more
        [less] { $now } less
       *[same] as much
    } this turn{ $bonuses ->
        [yes] {" "}counting bonuses
       *[no] {""}
    }{ $then ->
        [more] { $first ->
            [less] , but { $later } more in later turns
           *[other] , and { $later } more in later turns
        }
        [less] , and only { $later } less in later turns
       *[same] {""}
    }.
