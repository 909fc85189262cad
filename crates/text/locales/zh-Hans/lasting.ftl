measure = 存活率
chance = { $chance }
amount =
    { $hedge ->
        [under] 不到{ $amount }
       *[about] 约{ $amount }
    }
graded = { $grade }，存活率降低{ $amount }
reckless = { $grade }，可能让游戏立即结束
value =
    普通玩家再撑过{ $horizon }{ $turns ->
        [drops] 次投放
       *[moves] 步
    }的概率：约{ $chance }

standing =
    教练估计，从最后的局面起，普通玩家再撑过{ $horizon }{ $turns ->
        [drops] 次投放
       *[moves] 步
    }的概率为{ $chance }。
trouble = 教练估计，导致这局结束的麻烦从第{ $number }步开始。
