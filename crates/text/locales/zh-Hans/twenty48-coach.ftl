unit = 安全分
direction =
    { $direction ->
        [up] 向上滑
        [down] 向下滑
        [left] 向左滑
       *[right] 向右滑
    }
reason =
    { $move }：{ $joins ->
        [0] 留下{ $free }个空格
        [1] 合成{ $made }
       *[other] 合并{ $joins }对方块
    }{ $corner ->
        [made] ，就在角落
        [kept] ，并让{ $largest }留在角落
        [reached] ，并把{ $largest }移到角落
       *[none] {""}
    }{ $margin ->
        [only] ；其他方向都滑不动
        [riskier] ；{ $other }有{ $risk }的概率让游戏立即结束
        [level] ；{ $other }也差不多
       *[ahead] {""}
    }。
lead = 再撑过{ $horizon }步的概率为{ $best }，{ $other }则为{ $second }。

sudden-end =
    { $played }有{ $risk }的概率让游戏立即结束；{ $risky ->
        [yes] { $best }只有{ $least }。
       *[no] { $best }之后则一定还能再走。
    }
out-of-corner =
    { $was ->
        [yes] { $played }会把{ $tile }带出角落；{ $best }能让它留在角落。
       *[no] { $played }之后，{ $tile }仍不在角落；{ $best }能把它移到角落。
    }
off-the-edge = { $played }之后，{ $tile }在中间，会挡住其他方块；{ $best }之后，它在边上。
forced-out = { $played }之后，下一步有{ $chance }的概率不得不把{ $tile }带出角落；{ $best }之后，它一定能留在原处。
missed-join = { $played }错过了合并两个{ $half }的机会；{ $best }能把它们合成{ $tile }。
missed-pair = { $played }之后，没有两个{ $half }可以马上合并；{ $best }能为下一步排好一对。
parted = { $played }之后，{ $half }和{ $tile }不相邻；{ $best }之后，它们按顺序挨在一起。
shut-in = { $played }会让一个{ $tile }被更大的方块围住，很难合并；{ $best }则不会。
crowded = { $played }只留下{ $fewer }个空格；{ $best }能合并更多方块，留下{ $more }个。
later = { $played }眼下没有坏处，但{ $best }能让接下来几步更容易合并。
