unit = 安全度
direction =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
reason =
    { $move }：{ $corner ->
        [made] 角で
        [kept] { $largest }を角に保ったまま、
        [reached] { $largest }を角に入れ、
       *[none] {""}
    }{ $joins ->
        [0] 空きを{ $free }マス残します
        [1] { $made }を作ります
       *[other] { $joins }組を合体させます
    }。{ $margin ->
        [only] ほかの方向には動かせません。
        [riskier] { $other }だと{ $risk }の確率ですぐにゲームオーバーです。
        [level] { $other }もほぼ互角です。
       *[ahead] {""}
    }
lead = この先{ $horizon }手の生存率は{ $best }で、{ $other }なら{ $second }です。
sudden-end =
    { $played }に動かすと、{ $risk }の確率ですぐにゲームオーバーです。{ $risky ->
        [yes] { $best }なら{ $least }で済みます。
       *[no] { $best }なら必ず次の手があります。
    }
out-of-corner =
    { $was ->
        [yes] { $played }に動かすと、{ $tile }が角から出てしまいます。{ $best }なら角に保てます。
       *[no] { $played }に動かすと、{ $tile }は角に入らないままです。{ $best }なら角に入ります。
    }
off-the-edge = { $played }に動かすと、{ $tile }が中央に残り、ほかのタイルの邪魔になります。{ $best }なら端に寄せておけます。
forced-out = { $played }に動かすと、{ $chance }の確率で、次の手で{ $tile }を角から出すしかなくなります。{ $best }なら必ず角に保てます。
missed-join = { $played }に動かすと、2枚の{ $half }の合体を逃します。{ $best }なら合体して{ $tile }になります。
missed-pair = { $played }に動かすと、すぐに合体できる{ $half }のペアが残りません。{ $best }なら、次の手で合体できるようにペアが並びます。
parted = { $played }に動かすと、{ $half }が{ $tile }から離れた形になります。{ $best }なら順番どおりに隣り合います。
shut-in = { $played }に動かすと、{ $tile }が1枚、より大きいタイルに囲まれて合体しにくくなります。{ $best }ならそうなりません。
crowded = { $played }に動かすと、空きは{ $fewer }マスです。{ $best }ならより多くのタイルが合体し、{ $more }マス空きます。
later = { $played }に動かしてもすぐには困りませんが、{ $best }のほうがこの先の数手で合体させやすい形になります。
