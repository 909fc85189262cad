unit = 安全分
direction =
    { $direction ->
        [up] 向上滑
        [down] 向下滑
        [left] 向左滑
       *[right] 向右滑
    }
reason =
    { $move }：{ $idea ->
        [only] 其他方向都滑不动
        [risk] 留出继续的空间，而{ $other }有{ $risk }的概率让游戏结束
        [kept] 让{ $tile }留在角落，{ $other }则不能
        [reached] 把{ $tile }移到角落，{ $other }则不能
        [edge] 让{ $tile }在边上，{ $other }则不能
        [anchored] 让{ $tile }稳稳留在角落，{ $other }则可能迫使它离开
        [join] 合并两个{ $half }，{ $other }则不能
        [pair] 为下一步排好一对{ $half }，{ $other }则不能
        [beside] 让{ $half }按顺序挨着{ $tile }，{ $other }则不能
        [unshut] 不会让{ $tile }被更大的方块围住，{ $other }则会
        [room] 比{ $other }合并更多方块，留下{ $tile }个空格
        [order] 比{ $other }更能让方块按大小排好
       *[later] 多想一步：之后比{ $other }更容易合并
    }。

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
disordered = { $played }会让大方块排到小方块后面；{ $best }之后，它们从角落起排得更有顺序。
later = { $played }眼下没有坏处，但{ $best }能让接下来几步更容易合并。
corner-lost = { $tile }在第{ $number }步离开角落，再也没回去。
corner-ignored = 最大的方块很少待在角落：选定一个角落，让它留在那里。
