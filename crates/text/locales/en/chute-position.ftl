### What can be wrong with a position of Chute, or a next block. Each sentence stands beside the fields at fault.

# $columns (Number), $found (Number)
# A well has at least two columns.
wrong-width = This well must have { $columns } columns, not { $found }.
# $column (Number), $rows (Number)
# A well has at least three rows.
too-tall = Column { $column } has room for only { $rows } blocks.
# $block (Number)
block-too-large = No well has room to make { $block }.
# $block (Number)
would-join = These two blocks of { $block } touch, so they would have joined.
# $most (Number), $block (Number)
not-dealt = This deal stops at { $most }, so it never gives { $block }.
no-full-column = No column is full, so this run is not over.
# $column (Number)
floating = A block in column { $column } has nothing under it.
no-hand = Give the block to drop now.
no-next = Give the block that comes next.

## Entering

hand = Now
next = Next
well = The well, each column from the floor up
# $column (Number)
new-block = After the drop in column { $column }, which block is shown next?
# $column (Number), $next (Number)
# A drop, and the block that came after it.
entry = Column { $column }, next { $next }
