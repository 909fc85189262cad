name =
    { $theme ->
        [buried] 埋もれたブロック
        [chains] 合体と連鎖の見逃し
        [height] 高く積んだ列
        [next-block] 次のブロック
        [order] ブロックの並び順
       *[planning] 先読み
    }
