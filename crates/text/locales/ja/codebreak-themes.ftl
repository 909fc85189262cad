name =
    { $theme ->
        [opening] 最初の予想
        [ignored-clue] 手がかりの見落とし
        [nothing-new] 何も分からない予想
        [weak-guess] あまり絞れない予想
        [test-guess] 当てる前の探り
       *[last-tries] 最後の数回
    }
