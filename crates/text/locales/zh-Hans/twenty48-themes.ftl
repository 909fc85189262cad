name =
    { $theme ->
        [corner] 守住角落
        [order] 方块的顺序
        [joins] 错过合并
        [room] 留出空间
        [pairs] 排好成对的方块
       *[planning] 多想几步
    }
tip =
    { $theme ->
        [corner] 把最大的方块留在角落
        [order] 让方块按大小排好
        [joins] 能合并时就合并
        [room] 给新方块留出空间
        [pairs] 为下一步排好相同的方块
       *[planning] 多想一步
    }
