### 2048.

title = 2048

## Options and statistics

# $preset (Choice)
preset-name =
    { $preset ->
        [classic] Classic
        [tight] Tight
       *[roomy] Roomy
    }
# $preset (Choice)
preset-note =
    { $preset ->
        [classic] 4 × 4, to 2048
        [tight] 3 × 3, to 256
       *[roomy] 5 × 5, to 8192
    }
# $size (Number)
board-size = { $size } × { $size }
# $size (Number), $largest (Number)
goal-out-of-reach = No tile on a { $size } × { $size } board can pass { $largest }, so this goal cannot be reached. You can still play for points.
# $option (Choice)
option-label =
    { $option ->
        [size] Board size
       *[goal] Goal
    }
# $option (Choice), $value (Name)
# An item in a list of the options that differ from the defaults.
option-change =
    { $option ->
        [size] { $value } × { $value }
       *[goal] to { $value }
    }
figure-label = Largest tile
# $largest (Number), $moves (Number)
summary =
    { $moves ->
        [one] Largest tile { $largest }, { $moves } move.
       *[other] Largest tile { $largest }, { $moves } moves.
    }

## Moves

# $direction (Choice)
slide =
    { $direction ->
        [up] Slide up
        [down] Slide down
        [left] Slide left
       *[right] Slide right
    }
# $direction (Choice)
blocked =
    { $direction ->
        [up] Nothing can slide up.
        [down] Nothing can slide down.
        [left] Nothing can slide left.
       *[right] Nothing can slide right.
    }
# $direction (Choice), $joins (Number), $made (List), $won (Flag), $new (Number), $row (Number), $column (Number)
# Spoken after each move. $made lists the tiles that the joins made.
slid =
    { $direction ->
        [up] Slid up
        [down] Slid down
        [left] Slid left
       *[right] Slid right
    }{ $joins ->
        [0] {""}
       *[other] , made { $made }
    }{ $won ->
        [yes] , reached the goal
       *[no] {""}
    }, new { $new } at row { $row }, column { $column }.

## The board

prompt-start = Slide the tiles. Equal ones join.
# $goal (Number)
prompt-goal = Join tiles to make { $goal }.
# $goal (Number)
prompt-won = You made { $goal }! Play on for a higher score.
# $goal (Number)
banner = { $goal }!
# $goal (Number)
verdict-won = You made { $goal }
verdict-stuck = No moves left
caption = Board

## Tips for a newcomer
##
## Each stands in a small bubble on the board, so keep it short.

# $by-touch (Flag)
tip-slide =
    { $by-touch ->
        [yes] Swipe to slide all the tiles.
       *[no] Press an arrow key to slide all the tiles.
    }
tip-join = Slide two equal tiles together.
tip-room = Each slide adds a tile, so keep room.

## Help

rule-slide = Slide all the tiles up, down, left or right. Two equal tiles that meet join into one, and you score its value.
rule-once = A tile joins once a move, starting from the side you slide to: 2 2 2 2 becomes 4 4.
rule-new-tile = After each slide a new tile appears: a 2, or one time in ten a 4.
rule-goal = Make the goal tile to win, and play on for a higher score. The game ends when nothing can slide.
does-slide = Slide
# What the keys W, A, S and D do.
does-wasd = Up, left, down, right
# What the keys H, J, K and L do.
does-hjkl = Left, down, up, right
