### The course of Yahtzee.

# $chapter (Choice)
title =
    { $chapter ->
        [rules] A first turn
        [of-a-kind] Dice of a kind
        [straight] Straights
        [upper-bonus] The upper bonus
        [chance-box] Saving Chance
        [which-dice] Dice for open boxes
       *[which-box] What to give up
    }
# $chapter (Choice)
# It is shown beside the example, and in the guide. It has room for two sentences.
idea =
    { $chapter ->
        [rules] Roll up to three times, and between rolls hold the dice that you want to keep. Then fill one open box, which shows what it would pay.
        [of-a-kind] Most boxes pay for dice that are alike, so use your rolls to collect one face. Hold every die of the commonest, since a roll can only add to them.
        [straight] The two straights pay 30 and 40, and seldom come by themselves. While one is open, hold four in a run, or three if you have nothing better.
        [upper-bonus] Reach 63 in the upper boxes and you earn 35 more. Three of each face make exactly 63, so count every upper box against three of its face.
        [chance-box] Chance takes any dice, so it can rescue a late turn from a zero, and even then it averages 23. Put a poor roll in a cheap box, and save Chance.
        [which-dice] Dice are worth keeping only for a box that is still open. Look at the card before you hold, and let a pair go if its box is filled.
       *[which-box] A box is worth what it pays now, less what it would have paid later. Fill the hard boxes when you can, and when nothing fits, give up the one with least to lose.
    }
# $chapter (Choice)
# One sentence on the moves of the example, which is also the caption of its picture.
example =
    { $chapter ->
        [rules] Here the 3s are held, and the last roll makes a full house.
        [of-a-kind] Here two 5s grow to four, for 20 points in Fives.
        [straight] Here 2-3-4-5 is held, and on the last roll a 6 completes the large straight.
        [upper-bonus] Here four 6s go in Sixes for 24, although Four of a kind would pay 28.
        [chance-box] Here a poor roll goes in Ones for 2, although Chance would pay 15.
        [which-dice] Here Sixes is filled, so the 4s are held and the 6s are rolled again.
       *[which-box] Here the dice fit nothing, so the zero goes in Yahtzee, the box least likely to pay.
    }
# $term (Choice), $number (Number), $box (Name)
# What a stage asks for.
term =
    { $term ->
        [turns] { $number ->
            [1] Play this turn.
           *[other] Play { $number } turns.
        }
        [bonus] Earn the upper bonus.
       *[box] { $number ->
            [0] Score points in { $box }.
           *[other] Score { $number } or more in { $box }.
        }
    }
