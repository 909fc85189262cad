name =
    { $theme ->
        [opening] 第一次猜测
        [ignored-clue] 忽略了线索
        [nothing-new] 没有新信息的猜测
        [weak-guess] 信息太少的猜测
        [test-guess] 先试探再猜
       *[last-tries] 最后几次机会
    }
