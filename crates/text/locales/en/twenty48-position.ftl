### What can be wrong with a position of 2048, or a new tile. Each sentence stands beside the field at fault.

# $rows (Number), $size (Number)
wrong-size = This board is { $rows } by { $rows }, but the size is { $size }.
no-tiles = The board needs at least one tile.
# $tile (Number), $size (Number)
tile-too-large = A board of { $size } by { $size } has no room to make { $tile }.
# $sum (Number), $size (Number)
sum-too-large = The tiles add up to { $sum }, which a board of { $size } by { $size } cannot reach.
# $goal (Number)
goal-not-made = The game is not won: no tile has reached { $goal }.
stuck = Nothing can slide, so this game is over.
not-stuck = Tiles can still slide, so this game is not over.
off-board = That cell is not on the board.
# $row (Number), $column (Number)
cell-full = After the slide there is already a tile in row { $row }, column { $column }.
# $tile (Number)
not-a-new-tile = A new tile is 2 or 4, not { $tile }.

## Entering

tiles = Tiles
new-tile = Where did the new tile appear? Choose its cell, and then its number.
# $slide (Name), $tile (Number), $row (Number), $column (Number)
entry = { $slide }, then { $tile } in row { $row }, column { $column }
