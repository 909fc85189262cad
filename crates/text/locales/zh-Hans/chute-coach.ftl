unit = 次投放
no-room = 每一列都满了，投到哪里本局都会结束。
reason =
    第{ $column }列：{ $idea ->
        [only] 其他列都没有空位
        [join] 合成{ $block }，第{ $other }列则不能
        [chain] 引发{ $links }连锁并合成{ $block }，第{ $other }列则不能
        [unburied] 不会压住更小的方块，第{ $other }列则会
        [room] 比投到第{ $other }列留下更多空位
        [next] 比第{ $other }列给下一个方块{ $block }留下更多合并
        [spared] 让下一个方块{ $block }不必压住更小的方块，第{ $other }列则不能
        [near] 按顺序落在{ $block }上，比第{ $other }列更接近自身大小
        [left] 左边没有更小的方块，第{ $other }列则有
        [waits] 多想一步，等待比第{ $other }列更好的合并
       *[later] 多想一步，比第{ $other }列给后面的方块留下更好的位置
    }。

overflow = 第{ $played }列已满，投进去本局就会结束；第{ $best }列还有空位。
missed-joins =
    { $hand }投到第{ $played }列{ $fewer ->
        [0] 无法合并
        [1] 只能合并一次
       *[other] 只能触发{ $fewer }次合并
    }；投到第{ $best }列则能{ $more ->
        [1] 合成{ $made }
       *[other] 触发{ $more }连锁，合成{ $made }
    }。
buries =
    { $hand }投到第{ $played }列会压住更小的{ $block }；投到第{ $best }列则落在{ $on ->
        [0] 底部
       *[other] { $on }上
    }，不会压住小方块。
fills = { $hand }会把第{ $played }列堆满，那里就不能再投了；投到第{ $best }列，该列还能再放{ $room }块。
spoils-next =
    投第{ $played }列后，接下来的{ $next }{ $fewer ->
        [0] 无处合并
        [1] 只能合并一次
       *[other] 只能触发{ $fewer }次合并
    }；投第{ $best }列后，它能{ $more ->
        [1] 立即合并
       *[other] 触发{ $more }连锁
    }。
strands-next = 投第{ $played }列后，接下来的{ $next }只能压住更小的方块；投第{ $best }列则可以避免。
covers = { $hand }投到第{ $played }列会盖住{ $block }，那里本可以放更大的方块；投到第{ $best }列则落在大小更接近的{ $on }上。
towers = { $hand }投到第{ $played }列，该列只能再放{ $fewer }块；投到第{ $best }列，该列还能再放{ $more }块。
backward = { $hand }投到第{ $played }列会落在更小的{ $beside }右边，可合并是往左靠的；投第{ $best }列则可以避免。
hasty =
    投第{ $played }列能立即合并，但方块的布局会变差；投第{ $best }列则先等一等，把{ $hand }{ $on ->
        [0] 放在底部
       *[other] 叠在{ $on }上
    }。
later = 投第{ $played }列眼下没有坏处，但投第{ $best }列能给后面的方块留出更好的位置。
