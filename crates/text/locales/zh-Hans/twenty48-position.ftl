wrong-size = 这个棋盘是{ $rows }×{ $rows }，但设定的大小是{ $size }。
no-tiles = 棋盘上至少要有一个方块。
tile-too-large = { $size }×{ $size }的棋盘空间不够，无法合成{ $tile }。
sum-too-large = 方块之和为{ $sum }，{ $size }×{ $size }的棋盘达不到。
goal-not-made = 这局还没获胜：没有方块达到{ $goal }。
stuck = 方块都滑不动了，所以这局已经结束。
not-stuck = 方块还能滑动，所以这局还没结束。
off-board = 这一格不在棋盘上。
cell-full = 滑动之后，第{ $row }行第{ $column }列已经有方块了。
not-a-new-tile = 新方块只能是2或4，不能是{ $tile }。

tiles = 方块
new-tile = 新方块出现在哪里？先选格子，再选数字。
entry = { $slide }，第{ $row }行第{ $column }列出现{ $tile }
