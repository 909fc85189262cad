### What can be wrong with a position of Yahtzee, or a roll. Each sentence stands beside the field at fault.

# $points (Number), $box (Name)
cannot-hold = No dice score { $points } in { $box }.
# $bonus (Number)
wrong-yahtzee-bonus = Under these rules, this card cannot have a Yahtzee bonus of { $bonus }.
# $upper (Number), $bonus (Number)
wrong-upper-bonus = With { $upper } in the upper boxes, the bonus cannot be { $bonus }.
dice-count = Give all five dice, or none.
# $over (Flag)
# Whether the game was said to be over.
wrong-end =
    { $over ->
        [yes] A box is still open, so this game is not over.
       *[no] The card is full, so this game is over.
    }
too-many-rolls = A turn has only three rolls.
# $rolled (Flag)
wrong-rolls-left =
    { $rolled ->
        [yes] The dice are rolled, so at most two rolls are left.
       *[no] The dice are not rolled, so all three rolls are left.
    }
# $die (Number), $face (Number)
kept-die-changed = Die { $die } was kept, so it still shows { $face }.
wrong-skip = Only the first dice entered in a turn can follow earlier rolls, and at most two.
no-rolls-left = Say how many rolls are left.

## Entering

card = The card. Leave an open box blank.
dice = The dice, if they are rolled
# $number (Number)
die = Die { $number }
rolls-left = Rolls left
yahtzee-bonus = Yahtzee bonus
# $first (Flag)
new-dice =
    { $first ->
        [yes] Enter the five dice: the last roll, or the first if you want hints.
       *[no] Enter the dice that you rolled again.
    }
score-pad = Real dice
score-pad-note = Enter each roll, with the coach
