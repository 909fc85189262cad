title = 今天
title-note = 人人运气相同
unplayed = 还没玩
par-of = 标准分{ $score }
par = 标准分（中等）
par-note = 标准分是中等电脑在同样运气下的得分。
no-streak = 完成任意一局即可开始连续记录。
streak-at-stake = 完成任意一局即可保持{ $days }天的连续记录。
next-day =
    { $hours ->
        [0] { $minutes }分钟后更新
       *[other] { $hours }小时{ $minutes }分钟后更新
    }
share = 分享今天
shared-heading = TinyGames { DATE($day, style: "year") }
due = { $puzzles }题待复习
milestones = 里程碑
reached = 首次达成：{ $milestone }
reached-on = { DATE($day, style: "year") }
not-reached = 尚未达成
milestones-note = 仅限预设模式，且须在使用任何帮助之前达成。
milestone =
    { $kind ->
        [tile] 合成{ $number }
        [chain] { $number }连锁
        [drops] 一局投下{ $number }块
        [bonus] 上区奖励
        [yahtzee] 五颗相同
        [score] { $number }分
        [guesses] { $number }次猜中密码
       *[codes] { $number ->
            [1] 破解一个密码
           *[other] 一局破解{ $number }个密码
        }
    }
finished = 已完成{ $days }天
