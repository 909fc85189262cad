unit = 安全度
direction =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
reason =
    { $move }：{ $idea ->
        [only] ほかの方向には動かせません
        [risk] 続ける余地が残ります。{ $other }だと{ $risk }の確率でゲームオーバーです
        [kept] { $other }と違い、{ $tile }を角に保てます
        [reached] { $other }と違い、{ $tile }が角に入ります
        [edge] { $other }と違い、{ $tile }を端に置けます
        [anchored] { $tile }を確実に角に保てます。{ $other }だと角から出すしかなくなるおそれがあります
        [join] { $other }と違い、2枚の{ $half }が合体します
        [pair] { $other }と違い、次の手のために{ $half }のペアが並びます
        [beside] { $other }と違い、{ $half }が{ $tile }の隣に順番どおり並びます
        [unshut] { $other }と違い、{ $tile }が大きいタイルに囲まれません
        [room] { $other }より多くのタイルが合体し、{ $tile }マス空きます
        [order] { $other }よりタイルが大きさの順に並びます
       *[later] 先を読むと、{ $other }より合体させやすい形になります
    }。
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
disordered = { $played }に動かすと、大きいタイルが小さいタイルの先に来てしまいます。{ $best }なら角から大きい順に近い並びになります。
later = { $played }に動かしてもすぐには困りませんが、{ $best }のほうがこの先の数手で合体させやすい形になります。
corner-lost = { $tile }は{ $number }手目に角を離れ、そのまま戻れませんでした。
corner-ignored = 最大のタイルが角にあまりいませんでした。角を1つ決めて、そこに保ちましょう。
