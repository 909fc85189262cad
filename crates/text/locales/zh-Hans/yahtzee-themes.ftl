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
