title = 2048

preset-name =
    { $preset ->
        [classic] 经典
        [tight] 紧凑
       *[roomy] 宽敞
    }
preset-note =
    { $preset ->
        [classic] 4 × 4，目标2048
        [tight] 3 × 3，目标256
       *[roomy] 5 × 5，目标8192
    }
board-size = { $size } × { $size }
goal-out-of-reach = { $size } × { $size }棋盘上的方块最大只能到{ $largest }，无法达成这个目标。你仍然可以冲高分。
option-label =
    { $option ->
        [size] 棋盘大小
       *[goal] 目标
    }
option-change =
    { $option ->
        [size] { $value } × { $value }
       *[goal] 目标{ $value }
    }
figure-label = 最大方块
summary = 最大方块{ $largest }，共{ $moves }步。

slide =
    { $direction ->
        [up] 向上滑
        [down] 向下滑
        [left] 向左滑
       *[right] 向右滑
    }
blocked =
    { $direction ->
        [up] 向上滑不动。
        [down] 向下滑不动。
        [left] 向左滑不动。
       *[right] 向右滑不动。
    }
slid =
    { $direction ->
        [up] 已向上滑
        [down] 已向下滑
        [left] 已向左滑
       *[right] 已向右滑
    }{ $joins ->
        [0] {""}
       *[other] ，合成{ $made }
    }{ $won ->
        [yes] ，达成目标
       *[no] {""}
    }，新方块{ $new }出现在第{ $row }行第{ $column }列。

prompt-start = 滑动方块，相同的会合并。
prompt-goal = 合并方块，合成{ $goal }。
prompt-won = 你合成了{ $goal }！继续冲击更高分吧。
banner = { $goal }！
verdict-won = 你合成了{ $goal }
verdict-stuck = 无路可走了
caption = 棋盘

tip-slide =
    { $by-touch ->
        [yes] 滑动屏幕，移动所有方块。
       *[no] 按方向键，滑动所有方块。
    }
tip-join = 把两个相同的方块滑到一起。
tip-room = 每滑一次多一块，记得留出空间。

rule-slide = 向上、下、左、右滑动所有方块。两个相同的方块相遇就会合成一个，新方块的数字就是你得到的分数。
rule-once = 每个方块每步只合并一次，从滑向的那一侧开始：2 2 2 2会变成4 4。
rule-new-tile = 每次滑动后会出现一个新方块：通常是2，有十分之一的概率是4。
rule-goal = 合成目标方块即获胜，之后还可以继续冲高分。方块都滑不动时，游戏结束。
does-slide = 滑动
does-wasd = 上、左、下、右
does-hjkl = 左、下、上、右
