name =
    { $theme ->
        [upper-bonus] 上区奖励
        [straight] 顺子
        [full-house] 葫芦
        [of-a-kind] 相同点数
        [chance-box] 留好机会格
        [which-box] 选哪一格
       *[which-dice] 保留与重掷
    }
tip =
    { $theme ->
        [upper-bonus] 争取上区奖励
        [straight] 给顺子最好的机会
        [full-house] 给葫芦一个机会
        [of-a-kind] 保留点数相同的骰子
        [chance-box] 把机会格留给不顺的回合
        [which-box] 用掉最不可惜的那一格
       *[which-dice] 保留适合空格的骰子
    }
