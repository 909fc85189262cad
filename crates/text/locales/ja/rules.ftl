sentences = { $first }{ $second }
list-comma = {"、"}
game-over-refusal = ゲームは終了しました。手を取り消すか、新しいゲームを始めてください。
already-over =
    { $at-limit ->
        [yes] 上限の100万手に達したため、ゲームは終了しました。
       *[no] ゲームは終了しました。
    }
nothing-to-undo = 取り消せる手がありません。
nothing-to-redo = やり直せる手がありません。
undone = 手を取り消しました。スコアは{ $score }です。
move-limit = 上限の100万手に達しました
game-over = { $verdict }。ゲーム終了、スコアは{ $score }です。
verdict-sentence = { $verdict }。
not-a-move = 「{ $given }」という手はありません。
best = 最善
played = 選択
gain = +{ $points }
points = { $points }点
tip-coach =
    { $by-touch ->
        [yes] 迷ったら「ヒント」でコーチに聞けます。
       *[no] 迷ったら「?」キーでコーチに聞けます。
    }
row-heading = 行
row = { $row }行目
column = { $column }列目
empty = 空き
key-arrows = 矢印キー
key-left-right = ←、→
key-up-down = ↑、↓
key-space = スペース
key-enter = Enter
key-backspace = Backspace
key-digits = { $first }〜{ $last }
changed-options = { LIST($changes, style: "commas") }
unknown-option = 「{ $given }」は{ $game }のオプションではありません。使えるのは{ $known }です。
bad-seed = シードは{ $least }〜{ $most }の整数にしてください。「{ $given }」は使えません。
option-out-of-range = オプション{ $option }は{ $least }〜{ $most }の整数にしてください。「{ $given }」は使えません。
option-not-a-power = オプション{ $option }は{ $least }〜{ $most }の2の累乗にしてください。「{ $given }」は使えません。
option-not-a-word = オプション{ $option }は{ LIST($words, style: "or") }にしてください。「{ $given }」は使えません。
not-a-record = 「{ $given }」は棋譜ではありません。棋譜は「tg1.」で始まります。
record-newer = この棋譜は形式{ $format }のため、新しいバージョンが必要です。
record-cut = 棋譜が途中で切れていて、末尾がありません。
record-altered =
    棋譜が書き換えられたか、途中で切れています。{ $how ->
        [options] オプションが多すぎます。
        [length] 手の数が記載と一致しません。
        [move] 手ではないものが含まれています。
        [seats] 各プレイヤーの内容が1つのゲームになりません。
        [count] 手数が数字ではありません。
        [trailing] 末尾のあとに別の文字が続いています。
       *[checksum] チェックサムが一致しません。
    }
record-not-seeded = そのゲームは手入力されたものなので、ほかの人が同じ条件で遊ぶことはできません。
record-too-long = 棋譜の手数が上限の100万手を超えています。
text-too-long = テキストが上限の10MBを超えています。これほど長い棋譜やリンクはありません。
record-other-game = これは「{ $wanted }」ではなく「{ $found }」の棋譜です。
record-bad-option = 棋譜に正しくないオプションがあります。
record-refused = 棋譜の{ $number }手目はルール上できない手です。
impossible-chance = その手で出た結果は起こりえません。
record-impossible = 棋譜がありえない局面から始まっています。
