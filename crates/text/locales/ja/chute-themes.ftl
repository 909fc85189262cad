name =
    { $theme ->
        [buried] 埋もれたブロック
        [chains] 合体と連鎖の見逃し
        [height] 高く積んだ列
        [next-block] 次のブロック
        [order] ブロックの並び順
       *[planning] 先読み
    }
tip =
    { $theme ->
        [buried] 小さいブロックを埋めない
        [chains] 合体を逃さず、連鎖を探す
        [height] どの列にも余裕を残す
        [next-block] 次のブロックの置き場所を残す
        [order] 隣り合うブロックを大きさの順に並べる
       *[planning] この先のブロックを考える
    }
