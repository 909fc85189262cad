margin-best = 最善
chance-to-win = 勝率 { $chance }
gamble = { $move }：勝率は{ $chance }です。得点優先なら{ $usual }です。
slight-gamble = { $move }：勝率は{ $chance }で、得点優先よりわずかに上です。
margin-none = 互角
margin-slight = ほぼ互角
margin =
    { $more-is-worse ->
        [yes] +{ $amount }
       *[no] −{ $amount }
    }
value =
    { $exact ->
        [yes] { $measure }：{ $value }
       *[no] { $measure }：約{ $value }
    }
ready = 振り返りの準備ができました。
still-working = 途中経過です。振り返りはまだ続いています。
look-again = { $number }手目を見直しましょう：{ $tip }。
verdict =
    { $level ->
        [flawless] 完璧なプレイです。
        [excellent] すばらしいプレイです。
        [strong] 上手なプレイです。
        [sound] 堅実なプレイですが、まだ伸びしろがあります。
        [uneven] むらのあるプレイです。
        [rough] 苦しいゲームでしたが、学べることがたくさんあります。
        [calm] ミスはありませんが、難しい局面もほとんどありませんでした。
       *[none] 手を選ぶ場面はありませんでした。
    }
fortune =
    { $good ->
        [yes] 幸運で得をした分は{ $amount }です。
       *[no] 不運で損をした分は{ $amount }です。
    }
fortune-even = 運は平均的でした。
by-grade = 評価別の手数
habits = 習慣
habit-kept = { $chances }回中{ $kept }回
habit-next = 次の課題
range = { $measure }：{ $worst }〜{ $best }
numbered-move = { $number }手目：{ $move }
graded = { $grade }、損失は{ $cost }
try-again = 再挑戦
as-table = グラフを表で表示
table-caption =
    { $every ->
        [1] 開始時の{ $measure }：{ $value }。
       *[other] 開始時の{ $measure }：{ $value }。{ $every }手ごとに表示しています。
    }
table-move = 手
table-grade = 評価
table-after = 直後の{ $measure }
table-row = { $number }. { $move }
move-number = { $number }手目。
no-choice = ここでは選択の余地がありません。
was-best = { $move }：最善手です。
was-graded = { $move }：{ $graded }。
best-is = 最善手は「{ $move }」です。
here-is-best = 最善手はこちらです。
prospects = { $measure }：{ $value }。
