name =
    { $theme ->
        [opening] 第一次猜测
        [reading] 读懂线索
        [ignored-clue] 忽略了线索
        [nothing-new] 没有新信息的猜测
        [weak-guess] 信息太少的猜测
        [test-guess] 先试探再猜
       *[last-tries] 最后几次机会
    }
tip =
    { $theme ->
        [opening] 开局用几种颜色，其中一种用两次
        [reading] 猜符合最新线索的密码
        [ignored-clue] 猜符合所有线索的密码
        [nothing-new] 每次猜测都检验新的东西
        [weak-guess] 选最能区分可能密码的猜测
        [test-guess] 试一个不可能对、但信息更多的猜测
       *[last-tries] 机会不多时，争取及时破解
    }
