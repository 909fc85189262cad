name =
    { $theme ->
        [corner] 角の使い方
        [order] タイルの並び順
        [joins] 合体の見逃し
        [room] 空きマスの確保
       *[planning] 先読み
    }
