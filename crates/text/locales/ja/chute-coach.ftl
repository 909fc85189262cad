unit = 手
no-room = すべての列が満杯なので、どこに落としても終了です。
reason =
    { $column }列目：{ $idea ->
        [only] ほかの列には空きがありません
        [join] { $other }列目と違い、合体して{ $block }になります
        [chain] { $other }列目と違い、{ $links }連鎖して{ $block }になります
        [unburied] { $other }列目と違い、小さいブロックを埋めません
        [room] { $other }列目に落とすより、列に余裕が残ります
        [next] { $other }列目より、次の{ $block }の合体が増えます
        [spared] { $other }列目と違い、次の{ $block }で小さいブロックを埋めずに済みます
        [near] { $other }列目より大きさの近い{ $block }の上に、順番どおり載ります
        [left] { $other }列目と違い、左隣に小さいブロックが来ません
        [waits] 先を読み、{ $other }列目ですぐ合体するより良い機会を待ちます
       *[later] 先を読むと、{ $other }列目より今後のブロックの置き場所が良くなります
    }。
overflow = { $played }列目は満杯なので、落とすと終了です。{ $best }列目にはまだ空きがあります。
missed-joins =
    { $played }列目では{ $hand }は{ $fewer ->
        [0] 合体しません
        [1] 1回しか合体しません
       *[other] { $fewer }連鎖しかしません
    }。{ $best }列目なら{ $more ->
        [1] 合体して{ $made }ができます
       *[other] { $more }連鎖で{ $made }ができます
    }。
buries =
    { $played }列目では、{ $hand }がそれより小さい{ $block }を埋めてしまいます。{ $best }列目なら{ $on ->
        [0] 底
       *[other] { $on }の上
    }に落ち、何も埋めません。
fills = { $hand }で{ $played }列目が満杯になり、もう何も置けなくなります。{ $best }列目なら、あと{ $room }個分の空きが残ります。
spoils-next =
    { $played }列目に落とすと、次の{ $next }は{ $fewer ->
        [0] 合体する相手がいません
        [1] 1回しか合体できません
       *[other] { $fewer }連鎖しかできません
    }。{ $best }列目なら{ $more ->
        [1] すぐに合体できます
       *[other] { $more }連鎖できます
    }。
strands-next = { $played }列目に落とすと、次の{ $next }でそれより小さいブロックを埋めるしかなくなります。{ $best }列目なら埋めずに済みます。
covers = { $played }列目では、もっと大きいブロックを置けるはずの{ $block }を{ $hand }でふさいでしまいます。{ $best }列目なら、より大きさの近い{ $on }の上に落ちます。
towers = { $hand }を{ $played }列目に落とすと、空きは{ $fewer }個分しか残りません。{ $best }列目なら{ $more }個分残ります。
backward = 合体すると左に寄るのに、{ $played }列目では{ $hand }がそれより小さい{ $beside }の右に来てしまいます。{ $best }列目ならそれを避けられます。
hasty =
    { $played }列目はすぐに合体しますが、ブロックの形が悪くなります。{ $best }列目なら合体を急がず、{ $hand }を{ $on ->
        [0] 底
       *[other] { $on }の上
    }に置けます。
later = { $played }列目でもすぐには困りませんが、{ $best }列目のほうがこの先のブロックに良い置き場所を残せます。
