cannot-hold = 任何点数都无法在{ $box }格得{ $points }分。
wrong-yahtzee-bonus = 按这套规则，这张计分表的快艇奖励不可能是{ $bonus }分。
wrong-upper-bonus = 上区共{ $upper }分时，奖励不可能是{ $bonus }分。
dice-count = 五颗骰子要么全填，要么都不填。
wrong-end =
    { $over ->
        [yes] 还有格子空着，所以这局还没结束。
       *[no] 计分表已填满，所以这局已经结束。
    }
too-many-rolls = 每回合只能掷三次。
wrong-rolls-left =
    { $rolled ->
        [yes] 骰子已经掷过，所以最多还能掷两次。
       *[no] 骰子还没掷，所以还能掷三次。
    }
kept-die-changed = 第{ $die }颗骰子被保留了，所以仍是{ $face }点。
wrong-skip = 只有每回合第一次输入骰子时才能略过之前的投掷，且最多略过两次。
no-rolls-left = 请输入还能掷几次。

card = 计分表。没用过的格子请留空。
dice = 骰子（如果已经掷过）
die = 第{ $number }颗骰子
rolls-left = 剩余掷骰次数
yahtzee-bonus = 快艇奖励
new-dice =
    { $first ->
        [yes] 输入五颗骰子的点数：填最后一掷即可，想要提示就从第一掷填起。
       *[no] 输入重掷的骰子的点数。
    }
score-pad = 真实骰子
score-pad-note = 输入每次掷骰，有教练陪同
