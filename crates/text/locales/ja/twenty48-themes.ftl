name =
    { $theme ->
        [corner] 角の使い方
        [order] タイルの並び順
        [joins] 合体の見逃し
        [room] 空きマスの確保
        [pairs] ペアの準備
       *[planning] 先読み
    }
tip =
    { $theme ->
        [corner] 最大のタイルを角に保つ
        [order] タイルを大きさの順に並べる
        [joins] 合体できるときに合体させる
        [room] 新しいタイルのために空きを残す
        [pairs] 次の手のために同じタイルを並べる
       *[planning] 1手先を読む
    }
