title = 快艇骰子

preset-name =
    { $preset ->
        [house] 休闲
        [yatzy] Yatzy
       *[official] 官方
    }
preset-note =
    { $preset ->
        [house] 简单：没有百搭
        [yatzy] 北欧玩法：15格，含对子
       *[official] 有百搭和100分奖励
    }
option-label =
    { $option ->
       *[rules] 规则
    }
option-word =
    { $word ->
        [house] 休闲
        [yatzy] Yatzy
       *[official] 官方
    }
option-choice =
    { $word ->
        [house] 休闲
        [yatzy] Yatzy
       *[official] 官方
    }
option-change =
    { $option ->
       *[rules] { $value }规则
    }
figure-label = 奖励达成率
summary =
    { $bonus ->
        [yes] 上区{ $upper }分，拿到了奖励。
       *[no] 上区{ $upper }分，没拿到奖励。
    }

not-rolled = 请先掷骰。
already-rolled = 骰子已经掷过：请选择要保留哪些。
no-roll-left = 不能再掷了：请选一格。
all-held = 五颗骰子都已保留，没有可掷的了。
box-filled = { $box }格已经填过了。
joker-forced = { $box }格还空着，这个百搭必须填在那里。
joker-goes-low = 下区还有空格，这个百搭必须填在下区。

roll = 掷骰
roll-again = 再掷
pick-a-box = 选一格
rolls-left = 还剩{ $rolls }次
roll-button = 掷骰，还剩{ $rolls }次
turn = 第{ $turn }/{ $turns }回合
die-button =
    { $face ->
        [0] 第{ $die }颗骰子，未掷
       *[other] 第{ $die }颗骰子，{ $face }点
    }
toggled =
    { $held ->
        [yes] 已保留第{ $die }颗骰子，{ $face }点。
       *[no] 已取消保留第{ $die }颗骰子，{ $face }点。
    }
rolled = 掷出{ LIST($dice, style: "commas") }，还能掷{ $rolls }次。
logged-roll = 掷出{ LIST($dice, style: "spaces") }
keep = 保留
held = 已留
kept = 留过
key-hint = 按{ $key }
cheer-yahtzee = { $box }！
cheer-bonus =
    { $bonuses ->
        [1] 奖励+{ $points }
       *[other] 双重奖励+{ $points }
    }

category =
    { $box ->
        [ones] 一点
        [twos] 二点
        [threes] 三点
        [fours] 四点
        [fives] 五点
        [sixes] 六点
        [threeKind] 三条
        [fourKind] 四条
        [fullHouse] 葫芦
        [smallStraight] 小顺
        [largeStraight] 大顺
        [yahtzee] 快艇
        [onePair] 一对
        [twoPairs] 两对
        [yatzy] Yatzy
       *[chance] 机会
    }
category-note =
    { $box ->
        [fullHouse] 三带二得25分
        [smallStraight] 四连得30分
        [largeStraight] 五连得40分
        [yahtzee] 五同得50分
       *[other] 全部点数之和
    }
upper-note = 所有{ $face }点之和
tap-again = 再点一次
joker = 百搭
yahtzee-with-bonus = 快艇+{ $bonus }
box-button =
    { $state ->
        [filled] 在{ $box }格记分，已填{ $points }
        [offered] 在{ $box }格记分，未填，可得{ $points }
       *[open] 在{ $box }格记分，未填
    }
scored =
    在{ $box }格记了{ $points }分{ $bonuses ->
        [0] {""}
        [1] ，另得{ $bonus }分奖励
       *[other] ，另得{ $bonus }分和{ $second }分两项奖励
    }{ $over ->
        [yes] 。
       *[no] ，总分{ $total }。
    }
upper = 上区
lower = 下区
bonus = 奖励
total = 总分
bonus-progress = { $upper }/{ $target }

prompt-confirm =
    { $tapped ->
        [yes] 再点一次，在{ $box }格记{ $points }分。
       *[no] 按Enter键，在{ $box }格记{ $points }分。
    }
prompt-joker-upper = 再次掷出的快艇是百搭：{ $box }格还空着，必须填在那里。
prompt-joker-lower = 百搭！{ $box }格已填，可任选下区一格，按足额计分。
prompt-joker-zero = 是百搭，但下区已满：只能填在上区，记0分。
prompt-over = 计分表已填满。
prompt-start = 掷骰开始吧。
prompt-turn = 第{ $turn }回合，共{ $turns }回合。请掷骰。
prompt-five-alike = 五颗相同！{ $box }格可得50分。
prompt-no-roll = 不能再掷了，选一格记分。
prompt-all-held = 五颗都已保留。选一格，或取消保留一颗。
prompt-first-hold = 保留想要的骰子再掷，或者选一格记分。
prompt-hold = 保留骰子再掷，或者选一格。
verdict-superb = 成绩斐然
verdict-strong = 成绩出色
verdict-solid = 成绩不错
verdict-tough = 一场苦战

caption = 骰子和计分表
item-heading = 项目
value-heading = 数值
die-heading = 第{ $die }颗骰子
die-state =
    { $face ->
        [0] 未掷
       *[other] { $held ->
            [yes] { $face }点，已保留
           *[no] { $face }点
        }
    }
box-state =
    { $state ->
        [filled] 已填{ $points }
        [offered] 未填，可得{ $points }
       *[open] 未填
    }
upper-bonus = 上区奖励
upper-bonus-state = { $points }，上区已有{ $upper }分，目标63分
yahtzee-bonus = 快艇奖励

tip-roll =
    { $by-touch ->
        [yes] 点“掷骰”掷出骰子。
       *[no] 按空格键掷骰。
    }
tip-hold =
    { $by-touch ->
        [yes] 点骰子保留，然后再掷。
       *[no] 按1到5保留骰子，按空格键再掷。
    }
tip-score =
    { $by-touch ->
        [yes] 同一格点两次即可记分。
       *[no] 方向键选格，Enter键记分。
    }
tip-boxes = 每格只能用一次，要填满{ $boxes }格。

rule-turn = 每回合掷五颗骰子，最多掷三次，其间可以保留任意几颗。然后填一个空格，哪怕只得0分。13格全部填满，游戏结束。
rule-upper = 一点到六点各格，得分是该点数的骰子之和。六格合计达到63分（相当于每种点数三颗），奖励35分。
rule-lower = 三条、四条和机会，得分是五颗骰子之和。葫芦（三带二）得25分，四连得30分，五连得40分，五颗相同（快艇）得50分。
rule-house = 休闲规则：五颗相同也算葫芦。
rule-official = 官方规则：快艇格填过之后，五颗相同就是百搭；如果快艇格里是50分，再加100分。百搭必须填在上区对应的格子；那一格已填，就任选下区一格按足额计分；下区也满了，就在上区记0分。
does-roll = 掷骰
does-hold = 保留或取消保留骰子
does-choose = 选一格
does-score = 在所选格记分，未选则掷骰
only-in-yatzy = 只有Yatzy才有{ $box }格。
yatzy-note =
    { $box ->
        [onePair] 这两颗之和
        [twoPairs] 这四颗之和
        [threeKind] 这三颗之和
        [fourKind] 这四颗之和
        [smallStraight] 1到5得15分
        [largeStraight] 2到6得20分
        [fullHouse] 三带二，点数之和
        [yahtzee] 五同得50分
       *[other] 全部点数之和
    }
rule-yatzy = Yatzy有15格，奖励为50分。一对、两对、三条、四条和葫芦的得分是组成它们的骰子点数之和。顺子是1到5得15分，2到6得20分。没有百搭。
