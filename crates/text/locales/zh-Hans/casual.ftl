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
falls =
    再撑过{ $horizon }{ $turns ->
        [drops] 次投放
       *[moves] 步
    }的概率从{ $best }降到{ $played }。

trouble =
    麻烦从第{ $number }步开始，当时普通玩家再撑过{ $horizon }{ $turns ->
        [drops] 次投放
       *[moves] 步
    }的概率估计为{ $chance }。
blame =
    之后降到了{ $chance }，{ $blame ->
        [choices] 全因你的选择。
        [luck] 全因{ $dealt ->
            [blocks] 来的方块
           *[tiles] 新方块
        }不凑巧。
       *[both] 降幅中{ $choices }源于你的选择，{ $luck }源于运气。
    }
standing =
    教练估计，从最后的局面起，普通玩家再撑过{ $horizon }{ $turns ->
        [drops] 次投放
       *[moves] 步
    }的概率为{ $chance }。
luck =
    在{ $dealt ->
        [blocks] 来的方块
       *[tiles] 新方块
    }上，你的运气{ $luck ->
        [good] 不错
        [bad] 不好
       *[even] 一般
    }。
