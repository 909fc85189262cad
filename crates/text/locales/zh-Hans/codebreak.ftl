title = 密码破译

preset-name =
    { $preset ->
        [classic] 经典
        [one-code] 一个密码
        [three-codes] 三个密码
       *[expert] 专家
    }
preset-note =
    { $preset ->
        [classic] 直到被难倒为止
        [one-code] 快速来一局
        [three-codes] 一场短赛
       *[expert] 5枚棋子，8种颜色
    }
option-label =
    { $option ->
        [pegs] 棋子数
        [colours] 颜色数
        [tries] 机会次数
       *[codes] 密码数（0为不限）
    }
option-change =
    { $option ->
        [pegs] { $value }枚棋子
        [colours] { $value }种颜色
        [tries] { $value }次机会
       *[codes] { $value }个密码
    }
figure-label = 平均猜测次数
summary =
    { $codes ->
        [0] 没有破解任何密码。
       *[other] 猜了{ $guesses }次，破解{ $codes }个密码。
    }

colour =
    { $colour ->
        [1] 红色
        [2] 黄色
        [3] 绿色
        [4] 蓝色
        [5] 紫色
        [6] 橙色
        [7] 青色
       *[8] 玫红色
    }
code = { LIST($colours, style: "commas") }
peg =
    { $crossed ->
        [yes] { $colour }棋子，已排除
       *[no] { $colour }棋子
    }
crossed =
    { $crossed ->
        [yes] 已排除{ $colour }。
       *[no] 已恢复{ $colour }。
    }
hole-heading = 第{ $hole }位
hole = 第{ $hole }位：{ $content }
placed =
    { $full ->
        [yes] 第{ $hole }位：{ $colour }，本行已满。
       *[no] 第{ $hole }位：{ $colour }。
    }
picked = 第{ $hole }位：{ $content }，已选中。
taken-out = 已取下第{ $hole }位的{ $colour }棋子。
copied = 已复制{ $code }。

wrong-length = 每次猜测需要{ $pegs }枚棋子，而不是{ $given }枚。
no-such-colour = 没有{ $colour }号颜色：这个棋盘只有{ $colours }种。
colour-range = 颜色编号为1到{ $colours }。
row-full = 本行已满：请提交，或取下一枚棋子。
no-peg = 没有可取下的棋子。
row-not-full = 本行还没填满：还差{ $missing }枚棋子。

clue = { $black }黑{ $white }白
guessed = 第{ $guess }次猜测：{ $clue }，还剩{ $possible }种可能。
guessed-last = 第{ $guess }次猜测：{ $clue }，密码是{ $code }。
cracked = 猜{ $guesses }次破解，得{ $points }。
logged = { $guess }：{ $clue }
logged-crack = { $guess }：已破解
dealt = 第{ $code }个密码已藏好。
clue-explained =
    { $black ->
        [0] { $white ->
            [0] 这些颜色都不在密码里。
           *[other] { $white }枚颜色对，但位置不对。
        }
       *[other] { $white ->
            [0] { $black }枚位置正确。
           *[other] { $black }枚位置正确，另有{ $white }枚位置不对。
        }
    }
tries-left =
    { $tries ->
        [1] 最后一次机会！
       *[other] 还剩{ $tries }次机会。
    }
fit-no-clue = 还没有线索，任何密码都有可能。
fit-no-row = 填满本行，才能用第一条线索检验。
fits =
    { $guess ->
        [0] 你这一行符合之前的所有线索。
       *[other] 第{ $guess }次猜测符合之前的所有线索。
    }
contradicts =
    { $guess ->
        [0] 你这一行与第{ $clue }条线索矛盾：它会给出{ $would }，而不是{ $given }。
       *[other] 第{ $guess }次猜测与第{ $clue }条线索矛盾：它会给出{ $would }，而不是{ $given }。
    }
list-title = { $possible }种可能的密码
list-note = 每一种都符合目前的所有线索。数字就是棋子上的编号。
list-cut = 仅列出前{ $listed }种。

prompt-cracked = 漂亮！点“下个密码”，或直接选一种颜色。
prompt-check = 点“提交”获得线索。
prompt-start = 选{ $pegs }个颜色来猜隐藏的密码。颜色可以重复。
verdict-lost = 机会用完了
verdict-won = 你破解了{ $codes }个密码
check = 提交
next-code = 下个密码
cracked-in = 猜{ $guesses }次破解
possible = 种可能
list-button = { $possible }种可能的密码：查看列表
fit-button = 检验猜测是否符合线索
fit-button-upper = 检验
fit-button-lower = 猜测
cross-out = 排除颜色
cross-out-upper = 排除
cross-out-lower = 颜色
prompt-crossing = 选出你要排除的颜色，然后再点一次“排除颜色”。
copy-guess = 复制第{ $guess }次猜测：{ $code }，{ $clue }
use-best = 采用最佳猜测：{ $code }
answer = 答案
code-heading = 密码
code-numbered = 密码{ $number }
code-of =
    { $narrow ->
        [yes] { $code }/{ $codes }
       *[no] { $code }/{ $codes }
    }
legend-black = 颜色对，位置也对
legend-black-short = 位置对
legend-white = 颜色对，位置不对

caption = 第{ $code }个密码，{ $tries }次机会已用{ $used }次，还剩{ $possible }种可能
caption-cracked = 第{ $code }个密码，{ $tries }次机会已用{ $used }次，已破解
clue-heading = 线索
guess-heading = 第{ $guess }次猜测
secret-heading = 密码
row-heading = 当前行
no-clue = 无
not-checked = 未提交

tip-fill =
    { $by-touch ->
        [yes] 点颜色，填满这一行。
       *[no] 按数字键1到{ $colours }填满这一行。
    }
tip-check =
    { $by-touch ->
        [yes] 点“提交”获得线索。
       *[no] 按Enter键获得线索。
    }
tip-clue = 黑点：颜色和位置都对。白点：只有颜色对。
tip-which = 圆点不会告诉你对应哪枚棋子。

rule-aim = 在机会用完之前，猜出隐藏的那排颜色。同一种颜色可能出现多次。
rule-taps = 点颜色填满一行，再点“提交”。点棋子可以取下，点空位可以指定下一枚放在哪里，点之前的猜测可以复制。
rule-clues = 每个实心黑点表示有一枚棋子颜色和位置都对；每个空心白点表示有一枚颜色对但位置不对。它们不会指明是哪一枚。
rule-score = 破解一个密码得1分，每剩一次机会再加1分，然后换下一个密码。机会用完仍未破解，本局结束。
does-place = 放一枚棋子
does-take-back = 取下一枚棋子
does-check = 提交，或进入下个密码
does-pick = 选择位置
does-change = 更换该位置的颜色
does-copy = 复制上次猜测；再按则复制更早一次
does-list = 列出可能的密码
does-cross-out = 排除颜色
does-fit = 检验猜测是否符合线索
