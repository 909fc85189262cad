sentences = { $first }{ $second }
list-comma = 、

game-over-refusal = 游戏已结束：请撤销一步，或新开一局。
already-over =
    { $at-limit ->
        [yes] 游戏已结束：达到了100万步的上限。
       *[no] 游戏已结束。
    }
nothing-to-undo = 没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
undone = 已撤销一步。得分{ $score }。
move-limit = 已达到100万步的上限
game-over = { $verdict }。游戏结束，得分{ $score }。
verdict-sentence = { $verdict }。
not-a-move = “{ $given }”不是有效的走法。

best = 最佳
played = 所选
gain = +{ $points }
points = { $points }分
tip-coach =
    { $by-touch ->
        [yes] 拿不准？点“提示”问教练。
       *[no] 拿不准？按?键问教练。
    }
row-heading = 行
row = 第{ $row }行
column = 第{ $column }列
empty = 空

key-arrows = 方向键
key-left-right = 左右方向键
key-up-down = 上下方向键
key-space = 空格
key-enter = Enter
key-backspace = Backspace
key-digits = { $first }到{ $last }

changed-options = { LIST($changes, style: "commas") }
unknown-option = { $game }没有“{ $given }”这个选项，可用的有{ $known }。
bad-seed = 种子必须是{ $least }到{ $most }的整数，不能是“{ $given }”。
option-out-of-range = 选项{ $option }必须是{ $least }到{ $most }的整数，不能是“{ $given }”。
option-not-a-power = 选项{ $option }必须是{ $least }到{ $most }之间的2的幂，不能是“{ $given }”。
option-not-a-word = 选项{ $option }必须是{ LIST($words, style: "or") }，不能是“{ $given }”。

not-a-record = “{ $given }”不是对局记录，对局记录以“tg1.”开头。
record-newer = 这份记录使用第{ $format }版格式，需要更新的版本才能打开。
record-cut = 记录不完整：缺少结尾。
record-altered =
    { $how ->
        [options] 记录被改动或截断过：选项太多。
        [length] 记录被改动或截断过：走法与步数对不上。
        [move] 记录被改动或截断过：含有不是走法的内容。
        [seats] 记录被改动或截断过：各玩家的内容凑不成同一局。
        [count] 记录被改动或截断过：步数不是数字。
        [trailing] 记录被改动或截断过：结尾之后还有其他文字。
       *[checksum] 记录被改动或截断过：校验和不符。
    }
record-not-seeded = 那一局是手动输入的，别人无法得到同样的一局。
record-too-long = 记录超过了100万步的上限。
text-too-long = 文本超过了10 MB的上限，任何对局记录或链接都没有这么长。
record-other-game = 这是“{ $found }”的记录，不是“{ $wanted }”的。
record-bad-option = 记录中有无效的选项。
record-refused = 记录中的第{ $number }步不合规则。
impossible-chance = 它的随机结果不可能出现。
record-impossible = 记录的起始局面不可能出现。
