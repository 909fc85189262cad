title = シュート
preset-name =
    { $preset ->
        [classic] クラシック
       *[rush] ラッシュ
    }
preset-note =
    { $preset ->
        [classic] 2と4で長期戦
       *[rush] 2〜64で短期決戦
    }
option-label =
    { $option ->
        [columns] 列数
        [rows] 行数
       *[deal] 出るブロック
    }
option-word =
    { $word ->
        [classic] 2と4
       *[wide] 2〜64
    }
option-choice =
    { $word ->
        [classic] 2と4
       *[wide] 2〜64
    }
option-change =
    { $option ->
        [columns] { $value }列
        [rows] { $value }行
       *[deal] ブロック{ $value }
    }
figure-label = 最大連鎖
summary = { $drops }手、最大{ $chain }連鎖。
no-such-column = { $column }列目はありません。この盤面は{ $columns }列です。
column-range = 列は1〜{ $columns }です。
full-warning = { $column }列目は満杯です。もう一度落とすと終了します。
aimed =
    { $top ->
        [0] { $column }列目の上：空です。
       *[other] { $room ->
            [0] { $column }列目の上：満杯です。落とすと終了します。
           *[other] { $column }列目の上：一番上は{ $top }、空きは{ $room }個分です。
        }
    }
drop =
    { $top ->
        [0] { $block }を{ $column }列目に落とす：空
       *[other] { $room ->
            [0] { $block }を{ $column }列目に落とす：満杯、落とすと終了
           *[other] { $block }を{ $column }列目に落とす：一番上は{ $top }、空き{ $room }個分
        }
    }
dropped =
    { $block }を{ $column }列目に{ $joins ->
        [0] 落としました
        [1] 落とし、{ $made }ができました
       *[other] 落とし、{ $joins }連鎖で{ $made }ができました
    }。{ $state ->
        [over] {""}
        [full] この列は満杯です。手持ちは{ $hand }、次は{ $next }です。
       *[open] 手持ちは{ $hand }、次は{ $next }です。
    }
logged =
    { $joins ->
        [0] { $column }列目に{ $block }
        [1] { $column }列目に{ $block }
       *[other] { $column }列目に{ $block }、{ $joins }連鎖
    }
prompt-all-full = 盤面が満杯です。どこに落としても終了です。
prompt-full = 注意：満杯の列に落とすと終了です。
prompt-crowded = 注意：もうすぐ満杯になる列があります。
prompt-start = 列を選びましょう。同じ数字は合体します。
prompt-play = 次の目標は{ $target }です。列を低く保ちましょう。
verdict = ブロックがあふれました
caption = 盤面（1行目が底）。手持ちは{ $hand }、次は{ $next }です。
drops = 手数
next = 次
full = 満杯
chain = { $joins }連鎖
tip-drop =
    { $by-touch ->
        [yes] 列をタップして落とします。
       *[no] 1〜{ $columns }のキーで落とします。
    }
tip-twin = { $block }の上に落とすと合体します。
tip-join = 同じ数字は、横に並んでも合体します。
tip-low = 列は低く保ちましょう。あふれると終了です。
rule-drop = ブロックを1個ずつ列に落とします。次のブロックはいつでも見えています。
rule-join = 同じ数字のブロックが接すると1つに合体し、できた数字が得点になります。縦のペアは下に、横のペアは左にまとまります。
rule-chain = すき間にブロックが落ちてまた合体すると、連鎖になります。合体は一番下のペアから、左から順に起こります。
rule-end = 満杯の列に落とすと、合体できるブロックでも終了です。
rule-presets = クラシックでは2と4が出ます。ラッシュは盤面が浅く、2〜64が出ます。
keys-drop = ↓、スペース、Enter
does-drop-there = その列に落とす
does-aim = 列を選ぶ
does-drop = 落とす
target = 目標
target-made = { $block }！
