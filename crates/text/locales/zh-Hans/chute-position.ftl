wrong-width = 这个棋盘应有{ $columns }列，而不是{ $found }列。
too-tall = 第{ $column }列最多只能放{ $rows }块。
block-too-large = 任何棋盘的空间都不够合成{ $block }。
would-join = 这两个{ $block }挨在一起，本该已经合并了。
not-dealt = 这种出块方式最大只到{ $most }，不会出现{ $block }。
no-full-column = 没有哪一列是满的，所以本局还没结束。
floating = 第{ $column }列有方块悬空。
no-hand = 请输入现在要投的方块。
no-next = 请输入下一个方块。

hand = 当前
next = 下一个
well = 棋盘，每列从下往上
new-block = 投到第{ $column }列后，显示的下一个方块是什么？
entry = 第{ $column }列，下一个是{ $next }
