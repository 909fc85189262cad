you = 你
player = 玩家{ $number }
challenger = 挑战者
friend = 你的朋友
level =
    { $level ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
computer =
    { $level ->
        [easy] 简单电脑
        [medium] 中等电脑
       *[hard] 困难电脑
    }
numbered = { $name }{ $number }

title = 朋友
seat-name = 玩家{ $number }的名字
seat-kind = 玩家{ $number }由谁来玩
person = 真人
any-computer = 电脑
remove-seat = 移除玩家{ $number }
add-seat = 添加玩家
dice = 骰子
our-dice = 屏幕骰子
real-dice = 实体骰子
name-too-long = 玩家{ $number }的名字太长了，最多{ $most }个字符。
name-taken = 有两位玩家都叫“{ $name }”。请改掉一个，才好区分各自的胜场。
duel-the-computer = 对战电脑
duel-note = 双方运气相同，得分高者获胜。
level-note =
    { $level ->
        [easy] 新手
        [medium] 熟手
       *[hard] 高手
    }
link-not-opened = 无法打开链接。

set-a-code = 设个密码
set-a-code-note = 让朋友来破解
code-unfinished = 密码的每一位都要放上棋子。
hand-over = 交给朋友
hand-over-note = 就用这台设备
make-a-link = 生成链接
make-a-link-note = 发给朋友
friends-code = 朋友的密码
code-of = { $name }的密码
own-code = 你的密码
you-set = 你设定的密码是：{ $code }。
no-answers = 打开朋友的回复，就会列在这里。
code-is-set = 有人给你设了一个密码，你能破解吗？

standings = 排名
score-sheet = 总计分表
turn =
    { $you ->
        [yes] 轮到你了。
       *[no] { $name }，轮到你了。
    }
computer-is-playing = { $name }正在行动。
did = { $name }：{ $said }
skip = 跳过
skip-in-full = 跳过电脑的回合
try-again = 重试
dare =
    { $mark ->
        [assisted] { $name }在辅助下得了{ $score }分。同样的运气，你能超过吗？
        [practice] { $name }在练习中得了{ $score }分。同样的运气，你能超过吗？
       *[none] { $name }得了{ $score }分。同样的运气，你能超过吗？
    }
computer-dares = { $name }和你运气相同，得分高者获胜。
chance-to-win = 胜率
to-beat = 要超过{ $score }分
duel = 对决
at-this-point = { $name }在同一进度时

wins =
    { $you ->
        [yes] 你赢了
       *[no] { $name }获胜
    }
tie =
    { $all ->
        [yes] 平局
       *[no] { $names }打平
    }
in-play = 仍在进行
mark =
    { $mark ->
        [practice] 练习
        [going] 仍在继续
        [left] 已离开
       *[assisted] 有辅助
    }
rematch = 再战一局
own-link = 这是你自己的链接。你打开过的朋友回复会列在成绩旁。

played-best =
    { $you ->
        [yes] 抛开运气，你的选择最好。
       *[no] 抛开运气，{ $name }的选择最好。
    }
played-alike = 没有谁的发挥明显胜出。
luckiest =
    { $you ->
        [yes] 你的运气最好。
       *[no] { $name }的运气最好。
    }
least-unlucky =
    { $you ->
        [yes] 运气都不好，你算是最不倒霉的。
       *[no] 运气都不好，{ $name }算是最不倒霉的。
    }
review-of = 复盘：{ $name }
play-on-here = 在这里接着玩

duel-with = 与{ $name }对决
scored =
    { $mark ->
        [practice] { $name }：{ $score }（练习）
        [assisted] { $name }：{ $score }（有辅助）
        [going] { $name }：{ $score }（仍在继续）
        [left] { $name }：{ $score }（已离开）
       *[none] { $name }：{ $score }
    }
wins-heading = 同桌战绩
wins-player = 玩家
wins-won = 胜场
wins-played = 局数
your-name = 你的名字（选填）
name-is-cut = 链接中只保留前{ $most }个字符。
whose-turn =
    { $you ->
        [yes] 轮到你
       *[no] 轮到{ $name }
    }
card-is-full = 计分卡已填满
no-verdict-yet = 游戏结束后才会评价各人的表现。
parted = 两局在第{ $move }步分道扬镳。
never-parted = 每一步都相同。
better-move = 更好
moves-alike = 两步差不多一样好。
show-parting = 查看该局面
one-device = 同一台设备
one-device-note = 轮流传着玩，也可加入电脑
by-link = 一回合一发
by-link-note = 在聊天中传递对局
by-link-form = 第一位玩家在这里开始。每回合后点一下即可发给下一位。
challenge = 挑战朋友
challenge-note =
    { $over ->
        [yes] 用同样的运气超过你的分数
       *[no] 用同样的运气玩这一局
    }
invitation =
    { $over ->
        [yes] 运气完全相同。你能超过吗？
       *[no] 用同样的运气来玩同一局吧。
    }
players = 玩家
pace = { $name }同期
result-kept = 已保存朋友的成绩。完成后即可看到排名。
send-turn = 发给{ $name }
play-here = 在这里玩
waiting-for = 轮到{ $name }了。请发出对局，收到回传的链接后再打开。
since = { $name } +{ $points }（{ $box }）
since-heading = 最近的回合
old-link = 该链接来自对局的较早阶段。这是当前的进度。
two-continuations = 这局出现了两种不同的后续。当前显示的是链接中的那种，两种都已保存。
others-turn = 不能撤销其他玩家的回合。
wins-so-far = 累计胜场：{ LIST($wins, style: "commas") }
wins-of = { $name }（{ $wins }）
challenge-daily = 比今天的每日挑战
