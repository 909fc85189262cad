name =
    { $theme ->
        [opening] 最初の予想
        [reading] 手がかりの読み方
        [ignored-clue] 手がかりの見落とし
        [nothing-new] 何も分からない予想
        [weak-guess] あまり絞れない予想
        [test-guess] 当てる前の探り
       *[last-tries] 最後の数回
    }
tip =
    { $theme ->
        [opening] 最初は数色を使い、1色は2回入れる
        [reading] 直前の手がかりに合う暗号を予想する
        [ignored-clue] すべての手がかりに合う暗号を予想する
        [nothing-new] 毎回何か新しいことを確かめる
        [weak-guess] 候補を最もよく分ける予想を選ぶ
        [test-guess] 当たらなくても多くが分かる予想を試す
       *[last-tries] 回数が少ないときは間に合うように予想する
    }
