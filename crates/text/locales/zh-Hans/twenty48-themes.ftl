name =
    { $theme ->
        [corner] 守住角落
        [order] 方块的顺序
        [joins] 错过合并
        [room] 留出空间
       *[planning] 多想几步
    }
