### The score pad.

title = Score pad
title-note = For real dice, with up to eight players
# $turn (Name)
# Whose turn it is.
prompt = { $turn }. Tap a box to write, change or clear it.
# $name (Name), $box (Name)
cell = { $name }: { $box }
# $cell (Name), $filled (Flag), $points (Number)
cell-state =
    { $filled ->
        [yes] { $cell }, { $points }
       *[no] { $cell }, open
    }
# $cell (Name), $total (Number)
# Spoken when a cell has changed.
written = { $cell }. Total { $total }.
joker = It was five alike: a joker
clear = Clear the box
enter-dice = Enter the dice, for advice or a review
back-to-pad = Pad
review-turn = Review this turn
review-game = Review this player's game
# $name (Name)
earlier = Move { $name } earlier
leaves = Leaves
comes-back = Back in
# $action (Name), $name (Name)
seat-action = { $action }: { $name }
players-note = Someone who leaves keeps their column, and the game goes on without them.
done = Done
undone = The last change is undone.
# A row of the pad: the sum of the upper boxes, which earn the bonus at 63.
upper-sum = Upper, of 63
