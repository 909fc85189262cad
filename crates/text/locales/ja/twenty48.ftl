title = 2048
preset-name =
    { $preset ->
        [classic] クラシック
        [tight] コンパクト
       *[roomy] ワイド
    }
preset-note =
    { $preset ->
        [classic] 4×4、目標2048
        [tight] 3×3、目標256
       *[roomy] 5×5、目標8192
    }
board-size = { $size }×{ $size }
goal-out-of-reach = { $size }×{ $size }の盤面で作れるタイルは{ $largest }までなので、この目標には届きません。スコアを目指して遊ぶことはできます。
option-label =
    { $option ->
        [size] 盤面のサイズ
       *[goal] 目標
    }
option-change =
    { $option ->
        [size] { $value } × { $value }
       *[goal] 目標{ $value }
    }
figure-label = 最大タイル
summary = 最大タイル{ $largest }、{ $moves }手。
slide =
    { $direction ->
        [up] 上へスライド
        [down] 下へスライド
        [left] 左へスライド
       *[right] 右へスライド
    }
blocked =
    { $direction ->
        [up] 上には動かせません。
        [down] 下には動かせません。
        [left] 左には動かせません。
       *[right] 右には動かせません。
    }
slid =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }へスライド{ $joins ->
        [0] しました
       *[other] し、{ $made }ができました
    }。{ $won ->
        [yes] 目標達成です。
       *[no] {""}
    }{ $row }行{ $column }列に新しい{ $new }が出ました。
prompt-start = タイルをスライドしましょう。同じ数字は合体します。
prompt-goal = タイルを合体させて{ $goal }を作りましょう。
prompt-won = { $goal }達成！このままハイスコアを目指しましょう。
banner = { $goal }！
verdict-won = { $goal }を達成しました
verdict-stuck = もう動かせません
caption = 盤面
tip-slide =
    { $by-touch ->
        [yes] スワイプで全タイルが動きます。
       *[no] 矢印キーで全タイルが動きます。
    }
tip-join = 同じ数字をぶつけましょう。
tip-room = 動かすたびに1枚増えます。空きを保ちましょう。
rule-slide = すべてのタイルを上下左右にスライドします。同じ数字の2枚がぶつかると1枚に合体し、できた数字が得点になります。
rule-once = 合体は1手につき各タイル1回までで、スライドした方向の端から起こります。「2 2 2 2」は「4 4」になります。
rule-new-tile = スライドするたびに新しいタイルが出ます。普通は2で、10回に1回の割合で4です。
rule-goal = 目標のタイルを作ればクリアで、そのままハイスコアも目指せます。どの方向にも動かせなくなると終了です。
does-slide = スライド
does-wasd = 上、左、下、右
does-hjkl = 左、下、上、右
