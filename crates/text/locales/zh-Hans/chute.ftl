title = 数字掉落

preset-name =
    { $preset ->
        [classic] 经典
       *[rush] 速战
    }
preset-note =
    { $preset ->
        [classic] 只有2和4：持久战
       *[rush] 2到64：短而刺激
    }
option-label =
    { $option ->
        [columns] 列数
        [rows] 行数
       *[deal] 出块
    }
option-word =
    { $word ->
        [classic] 经典
       *[wide] 多样
    }
option-choice =
    { $word ->
        [classic] 2和4
       *[wide] 2到64
    }
option-change =
    { $option ->
        [columns] { $value }列
        [rows] { $value }行
       *[deal] { $value }出块
    }
figure-label = 最长连锁
summary = 投放{ $drops }次，最长连锁{ $chain }。

no-such-column = 没有第{ $column }列：这个棋盘只有{ $columns }列。
column-range = 列号为1到{ $columns }。
full-warning = 第{ $column }列已满。再往这里投一次，本局就会结束。
aimed =
    { $top ->
        [0] 对准第{ $column }列：空。
       *[other] { $room ->
            [0] 对准第{ $column }列：已满，投下即结束。
           *[other] 对准第{ $column }列：顶部是{ $top }，还能放{ $room }块。
        }
    }
drop =
    { $top ->
        [0] 把{ $block }投到第{ $column }列：空
       *[other] { $room ->
            [0] 把{ $block }投到第{ $column }列：已满，投下即结束
           *[other] 把{ $block }投到第{ $column }列：顶部是{ $top }，还能放{ $room }块
        }
    }
dropped =
    已把{ $block }投到第{ $column }列{ $joins ->
        [0] {""}
        [1] ，合成{ $made }
       *[other] ，{ $joins }连锁合成{ $made }
    }{ $state ->
        [over] 。
        [full] ，该列已满；当前是{ $hand }，下一个是{ $next }。
       *[open] ；当前是{ $hand }，下一个是{ $next }。
    }
logged =
    { $joins ->
        [0] { $block }投到第{ $column }列
        [1] { $block }投到第{ $column }列
       *[other] { $block }投到第{ $column }列，{ $joins }连锁
    }

prompt-all-full = 棋盘已满，投到哪里本局都会结束。
prompt-full = 小心：投到已满的列，本局就会结束。
prompt-crowded = 小心：有一列快满了。
prompt-start = 选一列。相同的方块会合并。
prompt-play = 下一个目标是{ $target }。尽量让各列保持低位。
verdict = 方块溢出了
caption = 棋盘，第1行在最底部。当前是{ $hand }，下一个是{ $next }。
drops = 投放次数
next = 下个
full = 已满
chain = 连锁×{ $joins }

tip-drop =
    { $by-touch ->
        [yes] 点一列，投下方块。
       *[no] 按数字键1到{ $columns }投下方块。
    }
tip-twin = 投到另一个{ $block }上：相同的会合并。
tip-join = 相同方块相邻就合并，左右也算。
tip-low = 别堆得太高，溢出就结束了。

rule-drop = 把每个方块投到某一列。你总能看到下一个方块是什么。
rule-join = 相同的方块相邻就会合成一个，新方块的数字就是你得到的分数。上下合并留在下方，左右合并留在左侧。
rule-chain = 方块会落入空位，可能再次合并，形成连锁。最低的一对先合并，从左边开始。
rule-end = 投到已满的列，本局就会结束，即使这个方块本可以合并。
rule-presets = “经典”只出2和4。“速战”的棋盘更矮，会出2到64。
keys-drop = 下方向键、空格、Enter
does-drop-there = 投到对应的列
does-aim = 瞄准
does-drop = 投放
target = 目标
target-made = { $block }！
