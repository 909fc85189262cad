measure = スコアの期待値
unit = 点
amount =
    { $hedge ->
        [under] { $amount }点未満
        [about] 約{ $amount }点
       *[exact] { $amount }点
    }
roll-all =
    { $form ->
        [command] 5個とも振り直す
        [subject] 5個とも振り直す
       *[noun] 5個とも振り直す
    }
keep =
    { $form ->
        [command] { $dice }を残す
        [subject] { $dice }を残す
       *[noun] { $dice }を残す
    }
score =
    { $form ->
        [command] { $box }に{ $points }点を記入
        [subject] { $box }に{ $points }点を記入する
       *[noun] { $box }に{ $points }点を記入する
    }
one-die =
    { $alone ->
        [yes] { $face }
       *[no] { $face }の目1個
    }
all-of-a-face =
    { $face ->
        [1] 1の目すべて
        [2] 2の目すべて
        [3] 3の目すべて
        [4] 4の目すべて
        [5] 5の目すべて
       *[6] 6の目すべて
    }
upper-goal =
    { $face ->
        [1] 1の目
        [2] 2の目
        [3] 3の目
        [4] 4の目
        [5] 5の目
       *[6] 6の目
    }{ $count ->
        [3] 3個以上
        [4] 4個以上
       *[5] 5個
    }
need =
    { $only ->
        [fullHouse] あと{ $points }点。フルハウスしかありません。
        [smallStraight] あと{ $points }点。Sストレートしかありません。
        [largeStraight] あと{ $points }点。Lストレートしかありません。
        [yahtzee] あと{ $points }点。ヤッツィーしかありません。
        [yatzy] あと{ $points }点。Yatzyしかありません。
       *[none] あと{ $points }点必要です。
    }
lower-goal =
    { $box ->
        [threeKind] スリーカード
        [fourKind] フォーカード
        [fullHouse] フルハウス
        [smallStraight] Sストレート
        [largeStraight] Lストレート
        [onePair] ワンペア
        [twoPairs] ツーペア
        [yatzy] Yatzy
       *[yahtzee] ヤッツィー
    }
reason =
    { $move }：{ $purpose ->
        [bonus] ボーナス{ $gain }点が入ります。
        [goal] { $chance }の確率で{ $aim }になります。
        [mean] { $aim }で約{ $gain }点を狙います。
       *[none] {""}
    }{ $margin ->
        [opening] ここから最善プレイをすると平均{ $points }点です
        [only] ほかに手はありません
        [level] { $other }のと互角です
        [hair] { $other }よりわずかに有利です
       *[ahead] { $other }より{ $points }点有利です
    }。
expectation = 最善プレイの平均は{ $score }点です。
account =
    { $over ->
        [yes] サイコロの運
       *[no] ここまでのサイコロの運
    }{ $luck ->
        [0] による損得はなく
       *[other] { $unlucky ->
            [yes] で{ $luck }点損をし
           *[no] で{ $luck }点得をし
        }
    }、選択による損は{ $cost ->
        [0] { $flawless ->
            [yes] ありませんでした
           *[no] 1点未満でした
        }
       *[other] { $cost }点でした
    }。
why-bonus =
    { $lost ->
        [yes] { $played }と、上段ボーナスに届かなくなります
       *[no] { $played }と、上段ボーナスの確率は{ $low }です
    }。{ $earned ->
        [yes] { $best }と、ボーナスを獲得できます
       *[no] { $lost ->
            [yes] { $best }と、{ $high }の確率が残ります
           *[no] { $best }と、{ $high }になります
        }
    }。
why-goal =
    { $none ->
        [yes] { $played }と、このターンの{ $goal }はあきらめることになります
       *[no] { $played }と、このターンに{ $goal }ができる確率は{ $low }です
    }。{ $sure ->
        [yes] { $best }と、確実にできます
       *[no] { $none ->
            [yes] { $best }と、{ $high }の確率でできます
           *[no] { $best }と、{ $high }になります
        }
    }。
why-points =
    { $played }と、{ $flaw ->
        [box] あとで必要な役を使ってしまいます
        [later] あとで損をします
       *[now] 点を取り逃します
    }。{ $mean ->
        [yes] { $best }と、平均で
       *[no] { $best }と、
    }このターンは{ $bonuses ->
        [yes] ボーナス込みで
       *[no] {""}
    }{ $then ->
        [more] { $first ->
            [more] { $now }点増え、以降のターンでも{ $later }点増えます
            [less] { $now }点減りますが、以降のターンで{ $later }点増えます
            [same] 同じ点になり、以降のターンで{ $later }点増えます
           *[other] 同じ点になり、以降のターンで{ $later }点増えます
        }
        [less] { $first ->
            [more] { $now }点増え
            [less] { $now }点減り
            [same] 同じ点になり
           *[other] 同じ点になり
        }、以降のターンで減るのは{ $later }点だけです
       *[same] { $first ->
            [more] { $now }点増えます
            [less] { $now }点減ります
            [same] 同じ点になります
           *[other] 同じ点になります
        }
    }。
