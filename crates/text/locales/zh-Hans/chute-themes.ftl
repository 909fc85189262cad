name =
    { $theme ->
        [buried] 压住小方块
        [chains] 错过合并与连锁
        [height] 堆得太高
        [next-block] 下一个方块
        [order] 方块的顺序
       *[planning] 多想几步
    }
tip =
    { $theme ->
        [buried] 别压住更小的方块
        [chains] 抓住合并，寻找连锁
        [height] 每一列都留出空位
        [next-block] 给下一个方块留个好位置
        [order] 让相邻的方块按大小排好
       *[planning] 想想后面的方块
    }
