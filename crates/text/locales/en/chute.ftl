### Chute.

title = Chute

## Options and statistics

# $preset (Choice)
preset-name =
    { $preset ->
        [classic] Classic
       *[rush] Rush
    }
# $preset (Choice)
preset-note =
    { $preset ->
        [classic] 2s and 4s: a marathon
       *[rush] 2 to 64: short and sharp
    }
# $option (Choice)
option-label =
    { $option ->
        [columns] Columns
        [rows] Rows
       *[deal] Deal
    }
# $word (Choice)
option-word =
    { $word ->
        [classic] classic
       *[wide] wide
    }
# $word (Choice)
# The blocks that are dealt, as a choice in a form.
option-choice =
    { $word ->
        [classic] 2s and 4s
       *[wide] 2 to 64
    }
# $option (Choice), $value (Name)
# An item in a list of the options that differ from the defaults.
option-change =
    { $option ->
        [columns] { $value } columns
        [rows] { $value } rows
       *[deal] { $value } deal
    }
figure-label = Longest chain
# $drops (Number), $chain (Number)
summary =
    { $drops ->
        [one] { $drops } drop, longest chain { $chain }.
       *[other] { $drops } drops, longest chain { $chain }.
    }

## Moves

# $column (Number), $columns (Number)
no-such-column = There is no column { $column }: this well has { $columns }.
# $columns (Number)
column-range = The columns are 1 to { $columns }.
# $column (Number)
full-warning = Column { $column } is full. Drop there again to end the run.
# $column (Number), $top (Number), $room (Number)
# Spoken when the aim moves. $top is the highest block, or 0 if there is none.
aimed =
    { $top ->
        [0] Over column { $column }: empty.
       *[other] { $room ->
            [0] Over column { $column }: full, ends the run.
           *[other] Over column { $column }: { $top } on top, room for { $room }.
        }
    }
# $block (Number), $column (Number), $top (Number), $room (Number)
# The label of a column's button.
drop =
    { $top ->
        [0] Drop { $block } in column { $column }: empty
       *[other] { $room ->
            [0] Drop { $block } in column { $column }: full, ends the run
           *[other] Drop { $block } in column { $column }: { $top } on top, room for { $room }
        }
    }
# $block (Number), $column (Number), $joins (Number), $made (Number), $state (Choice), $hand (Number), $next (Number)
# Spoken after each drop. $made is the largest block that the joins made.
dropped =
    Dropped { $block } in column { $column }{ $joins ->
        [0] {""}
        [1] , made { $made }
       *[other] , made { $made } in a chain of { $joins }
    }{ $state ->
        [over] .
        [full] , now full; { $hand } in hand, { $next } next.
       *[open] ; { $hand } in hand, { $next } next.
    }

# $block (Number), $column (Number), $joins (Number)
# An item in the list of the latest moves.
logged =
    { $joins ->
        [0] { $block } in column { $column }
        [1] { $block } in column { $column }
       *[other] { $block } in column { $column }, chain of { $joins }
    }

## The board

prompt-all-full = The well is full. Any drop ends the run.
prompt-full = Careful: a drop into a full column ends the run.
prompt-crowded = Careful: a column is nearly full.
prompt-start = Pick a column. Equal blocks join.
# $target (Number)
prompt-play = Your next target is { $target }. Keep the columns low.
verdict = The well overflowed
# $hand (Number), $next (Number)
caption = Well, with row 1 on the floor. { $hand } in hand, { $next } next.
drops = Drops
# Beside the block that comes next. Keep it very short.
next = Next
# Under a full column. Keep it very short.
full = Full
# $joins (Number)
chain = Chain ×{ $joins }

## Tips for a newcomer
##
## Each stands in a small bubble on the board, so keep it short.

# $by-touch (Flag), $columns (Number)
tip-drop =
    { $by-touch ->
        [yes] Tap a column to drop the block.
       *[no] Press a key from 1 to { $columns } to drop the block.
    }
# $block (Number)
tip-twin = Drop it on the other { $block }: equal blocks join.
tip-join = Equal blocks join when they touch, side by side too.
tip-low = Keep the columns low. An overflow ends the run.

## Help

rule-drop = Drop each block into a column. You always see the block that comes next.
rule-join = Equal blocks that touch join into one, and you score its value. A stacked pair keeps the lower place, and a pair side by side the left.
rule-chain = Blocks fall into the gaps and may join again, in a chain. The lowest pair joins first, from the left.
rule-end = A drop into a full column ends the run, even if the block would have joined.
rule-presets = Classic deals 2s and 4s. Rush has a shallower well and deals 2 to 64.
keys-drop = Down, Space, Enter
does-drop-there = Drop in that column
does-aim = Aim
does-drop = Drop
# Over the next block to aim for. Keep it very short.
target = Target
# $block (Number)
target-made = { $block }!
