cannot-hold = { $box }が{ $points }点になる出目はありません。
wrong-yahtzee-bonus = このルールでは、このスコアカードのヤッツィーボーナスが{ $bonus }点になることはありません。
wrong-upper-bonus = 上段が{ $upper }点のとき、ボーナスは{ $bonus }点になりません。
dice-count = サイコロは5個すべて入力するか、すべて空欄にしてください。
wrong-end =
    { $over ->
        [yes] 空いている役があるので、このゲームは終わっていません。
       *[no] スコアカードが埋まっているので、このゲームは終了しています。
    }
too-many-rolls = 1ターンに振れるのは3回までです。
wrong-rolls-left =
    { $rolled ->
        [yes] サイコロを振ったあとなので、残りは2回以下です。
       *[no] サイコロを振る前なので、3回すべて残っています。
    }
kept-die-changed = { $die }個目のサイコロはキープしたので、{ $face }のままです。
wrong-skip = 振った回の入力を省けるのは、ターンで最初に入力する出目の前だけで、2回までです。
no-rolls-left = あと何回振れるかを指定してください。
card = スコアカード（空いている役は空欄のまま）
dice = サイコロ（振ったあとの場合）
die = サイコロ{ $number }
rolls-left = 残り回数
yahtzee-bonus = ヤッツィーボーナス
new-dice =
    { $first ->
        [yes] 最後に振った5個の出目を入力してください。ヒントを使うなら1回目から入力します。
       *[no] 振り直したサイコロの出目を入力してください。
    }
score-pad = 本物のサイコロ
score-pad-note = 出目を入力してコーチと遊ぶ
