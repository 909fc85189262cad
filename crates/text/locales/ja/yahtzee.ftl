title = ヤッツィー
preset-name =
    { $preset ->
        [house] ハウス
        [yatzy] Yatzy
       *[official] 公式
    }
preset-note =
    { $preset ->
        [house] ジョーカーなしで手軽
        [yatzy] 北欧式：ペアを含む15の役
       *[official] ジョーカーと100点ボーナス
    }
option-label =
    { $option ->
       *[rules] ルール
    }
option-word =
    { $word ->
        [house] ハウス
        [yatzy] Yatzy
       *[official] 公式
    }
option-choice =
    { $word ->
        [house] ハウス
        [yatzy] Yatzy
       *[official] 公式
    }
option-change =
    { $option ->
       *[rules] { $value }ルール
    }
figure-label = ボーナス率
summary =
    { $bonus ->
        [yes] 上段{ $upper }点、ボーナス獲得。
       *[no] 上段{ $upper }点、ボーナスなし。
    }
not-rolled = 先にサイコロを振ってください。
already-rolled = サイコロは振ってあります。残すものを指定してください。
no-roll-left = もう振れません。役を選んでください。
all-held = 5個ともキープ中なので、振るサイコロがありません。
box-filled = 「{ $box }」は記入済みです。
joker-forced = このジョーカーは、空いている「{ $box }」に記入する必要があります。
joker-goes-low = 下段に空きがある間は、このジョーカーは下段に記入する必要があります。
roll = 振る
roll-again = 振り直し
pick-a-box = 役を選択
rolls-left = 残り{ $rolls }回
roll-button = 振る、残り{ $rolls }回
turn = ターン { $turn }/{ $turns }
die-button =
    { $face ->
        [0] サイコロ{ $die }、振る前
       *[other] サイコロ{ $die }、出目は{ $face }
    }
toggled =
    { $held ->
        [yes] サイコロ{ $die }（出目は{ $face }）をキープしました。
       *[no] サイコロ{ $die }（出目は{ $face }）のキープを解除しました。
    }
rolled = 出目は{ LIST($dice, style: "commas") }、残り{ $rolls }回です。
logged-roll = 出目 { LIST($dice, style: "spaces") }
keep = 残す
held = キープ
kept = 残した
key-hint = キー{ $key }
cheer-yahtzee = { $box }！
cheer-bonus =
    { $bonuses ->
        [1] ボーナス +{ $points }
       *[other] ボーナス計 +{ $points }
    }
category =
    { $box ->
        [ones] 1の目
        [twos] 2の目
        [threes] 3の目
        [fours] 4の目
        [fives] 5の目
        [sixes] 6の目
        [threeKind] スリーカード
        [fourKind] フォーカード
        [fullHouse] フルハウス
        [smallStraight] Sストレート
        [largeStraight] Lストレート
        [yahtzee] ヤッツィー
        [onePair] ワンペア
        [twoPairs] ツーペア
        [yatzy] Yatzy
       *[chance] チャンス
    }
category-note =
    { $box ->
        [fullHouse] 3個+2個で25点
        [smallStraight] 4個連番で30点
        [largeStraight] 5個連番で40点
        [yahtzee] 5個同じで50点
       *[other] 5個の合計
    }
upper-note = { $face }の目の合計
tap-again = 再タップ
joker = ジョーカー
yahtzee-with-bonus = ヤッツィー +{ $bonus }
box-button =
    { $state ->
        [filled] { $box }に記入、{ $points }で記入済み
        [offered] { $box }に記入、空き、{ $points }を獲得
       *[open] { $box }に記入、空き
    }
scored =
    { $box }に{ $points }点を{ $bonuses ->
        [0] 記入しました
        [1] 記入し、ボーナス{ $bonus }点を獲得しました
       *[other] 記入し、ボーナス{ $bonus }点とボーナス{ $second }点を獲得しました
    }。{ $over ->
        [yes] {""}
       *[no] 合計{ $total }点です。
    }
upper = 上段
lower = 下段
bonus = ボーナス
total = 合計
bonus-progress = { $upper }/{ $target }
prompt-confirm =
    { $tapped ->
        [yes] もう一度タップすると、{ $box }に{ $points }点を記入します。
       *[no] Enterを押すと、{ $box }に{ $points }点を記入します。
    }
prompt-joker-upper = 追加のヤッツィーはジョーカーです。「{ $box }」が空いていれば、そこに記入します。
prompt-joker-lower = ジョーカー！「{ $box }」は記入済みなので、下段の好きな役を成立扱いで選べます。
prompt-joker-zero = ジョーカーですが、下段に空きがないため、上段に0点で記入します。
prompt-over = スコアカードが埋まりました。
prompt-start = サイコロを振って始めましょう。
prompt-turn = ターン{ $turn }/{ $turns }です。サイコロを振りましょう。
prompt-five-alike = 5個そろいました！{ $box }の役で50点です。
prompt-no-roll = もう振れません。記入する役を選びましょう。
prompt-all-held = 5個ともキープ中です。役を選ぶか、キープを解除しましょう。
prompt-first-hold = 残したいサイコロをキープして振り直すか、役を選びましょう。
prompt-hold = キープして振り直すか、役を選びましょう。
verdict-superb = すばらしいスコアです
verdict-strong = 好スコアです
verdict-solid = 手堅いスコアです
verdict-tough = よく粘りました
caption = サイコロとスコアカード
item-heading = 項目
value-heading = 値
die-heading = サイコロ{ $die }
die-state =
    { $face ->
        [0] 振る前
       *[other] { $held ->
            [yes] 出目は{ $face }、キープ中
           *[no] 出目は{ $face }
        }
    }
box-state =
    { $state ->
        [filled] { $points }で記入済み
        [offered] 空き、記入すると{ $points }
       *[open] 空き
    }
upper-bonus = 上段ボーナス
upper-bonus-state = { $points }、上段は63点中{ $upper }点
yahtzee-bonus = ヤッツィーボーナス
tip-roll =
    { $by-touch ->
        [yes] 「振る」をタップしましょう。
       *[no] スペースでサイコロを振ります。
    }
tip-hold =
    { $by-touch ->
        [yes] タップでキープして、振り直します。
       *[no] 1〜5でキープ、スペースで振ります。
    }
tip-score =
    { $by-touch ->
        [yes] 役を2回タップして記入します。
       *[no] 矢印で役を選び、Enterで記入します。
    }
tip-boxes = 役は各1回です。{ $boxes }個すべて埋めましょう。
rule-turn = 各ターンで5個のサイコロを3回まで振れます。振り直すときは好きなサイコロをキープできます。そのあと、0点になる場合でも、空いている役を1つ埋めます。13の役がすべて埋まると終了です。
rule-upper = 「1の目」〜「6の目」は、その目の合計が得点です。合わせて63点（各目3個ずつに相当）以上で、ボーナス35点が入ります。
rule-lower = スリーカード、フォーカード、チャンスは5個の合計が得点です。フルハウス（3個と2個）は25点、4個の連番は30点、5個の連番は40点、5個とも同じ目のヤッツィーは50点です。
rule-house = ハウスルール：5個とも同じ目は、フルハウスとしても使えます。
rule-official = 公式ルール：ヤッツィーの役が埋まったあとは、5個とも同じ目はジョーカーになり、その役が50点なら追加で100点が入ります。その目の上段の役が空いていれば、必ずそこに記入します。埋まっていれば下段の好きな役に成立扱いで記入し、下段にも空きがなければ上段に0点で記入します。
does-roll = 振る
does-hold = サイコロをキープ・解除する
does-choose = 役を選ぶ
does-score = 選んだ役に記入する（未選択なら振る）
only-in-yatzy = { $box }の役はYatzyにしかありません。
yatzy-note =
    { $box ->
        [onePair] その2個の合計
        [twoPairs] その4個の合計
        [threeKind] その3個の合計
        [fourKind] その4個の合計
        [smallStraight] 1〜5で15点
        [largeStraight] 2〜6で20点
        [fullHouse] 3個+2個の合計
        [yahtzee] 5個同じで50点
       *[other] 5個の合計
    }
rule-yatzy = Yatzyの役は15個で、ボーナスは50点です。ワンペア、ツーペア、スリーカード、フォーカード、フルハウスは、その役を作るサイコロの合計が得点です。ストレートは1〜5が15点、2〜6が20点です。ジョーカーはありません。
