measure = 生存率
chance = { $chance }
amount =
    { $hedge ->
        [under] { $amount }未満
       *[about] 約{ $amount }
    }
graded = { $grade }、生存率の低下は{ $amount }
reckless = { $grade }、すぐにゲームオーバーになる危険あり
value =
    一般的なプレイヤーのこの先{ $horizon }{ $turns ->
        [drops] 手
       *[moves] 手
    }の生存率：約{ $chance }
falls =
    この先{ $horizon }{ $turns ->
        [drops] 手
       *[moves] 手
    }の生存率は{ $best }から{ $played }に下がります。
trouble =
    苦しくなり始めたのは{ $number }手目です。その時点で、一般的なプレイヤーのその先{ $horizon }{ $turns ->
        [drops] 手
       *[moves] 手
    }の生存率は推定{ $chance }でした。
blame =
    それが{ $chance }まで下がりました。{ $blame ->
        [choices] 原因はすべて手の選択です。
        [luck] 原因はすべて{ $dealt ->
            [blocks] ブロック
           *[tiles] 新しいタイル
        }の運の悪さです。
       *[both] 原因の{ $choices }は手の選択、{ $luck }は運です。
    }
standing =
    コーチの推定では、最後の局面から一般的なプレイヤーが続けた場合、その先{ $horizon }{ $turns ->
        [drops] 手
       *[moves] 手
    }の生存率は{ $chance }です。
luck =
    { $dealt ->
        [blocks] ブロック
       *[tiles] 新しいタイル
    }の運は{ $luck ->
        [good] 良いほうでした
        [bad] 悪いほうでした
       *[even] ほぼ平均的でした
    }。
