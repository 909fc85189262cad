you = 你
player = 玩家{ $number }
player-in-short = P{ $number }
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

title = 一起玩
title-note =
    { $turns ->
        [yes] 和朋友或电脑
       *[no] 和电脑对战
    }
at-one-table = 同桌对战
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
duel-the-computer = 和电脑对决
duel-note = 双方运气相同，得分高者获胜。
level-note =
    { $level ->
        [easy] 新手
        [medium] 熟手
       *[hard] 高手
    }
duel-a-friend = 和朋友对决
duel-a-friend-note = 玩完任意一局，点“分享”，把“挑战朋友”下的链接发出去。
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
       *[assisted] 有辅助
    }
rematch = 再战一局
send-back = 回传战果
answers = 运气相同的朋友
own-link = 这是你自己的链接。你打开过的朋友回复会列在成绩旁。
played-already = 这一局你已经玩过了。朋友的得分列在你的成绩旁。

played-best =
    { $you ->
        [yes] 你发挥得最好。
       *[no] { $name }发挥得最好。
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

table-of = { $players }人同桌
duel-with = 与{ $name }对决
scored =
    { $mark ->
        [practice] { $name }：{ $score }（练习）
        [assisted] { $name }：{ $score }（有辅助）
        [going] { $name }：{ $score }（仍在继续）
       *[none] { $name }：{ $score }
    }
wins-heading = 同桌战绩
wins-player = 玩家
wins-won = 胜场
wins-played = 局数
your-name = 你的名字（选填）
name-is-cut = 链接中只保留前{ $most }个字符。
