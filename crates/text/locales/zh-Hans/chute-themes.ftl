name =
    { $theme ->
        [buried] 压住小方块
        [chains] 错过合并与连锁
        [height] 堆得太高
        [next-block] 下一个方块
        [order] 方块的顺序
       *[planning] 多想几步
    }
