close = 关闭
play = 开始
resume = 继续
replay = 回放
review = 复盘
share = 分享
export = 导出
practise = 练习
your-games = 你的对局
best = 最高分
daily-name =
    { $practice ->
        [yes] 练习，{ $day }
       *[no] 每日挑战，{ $day }
    }
no-figure = –
percent = { $share }

stopped = 出了点问题
stopped-advice = 页面已停止运行。刷新后可以从最后保存的一步继续。
reload = 刷新
