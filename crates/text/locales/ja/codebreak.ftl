title = 暗号解読
preset-name =
    { $preset ->
        [classic] クラシック
        [one-code] 1問勝負
        [three-codes] 3問勝負
       *[expert] エキスパート
    }
preset-note =
    { $preset ->
        [classic] 解けなくなるまで
        [one-code] さっと1ゲーム
        [three-codes] 短めの勝負
       *[expert] ピン5本、8色
    }
option-label =
    { $option ->
        [pegs] ピンの数
        [colours] 色の数
        [tries] 回数
       *[codes] 暗号の数（0は無制限）
    }
option-change =
    { $option ->
        [pegs] ピン{ $value }本
        [colours] { $value }色
        [tries] { $value }回まで
       *[codes] 暗号{ $value }問
    }
figure-label = 平均予想回数
summary =
    { $codes ->
        [0] 解読した暗号なし。
       *[other] 予想{ $guesses }回で{ $codes }問解読。
    }
colour =
    { $colour ->
        [1] 赤
        [2] 黄
        [3] 緑
        [4] 青
        [5] 紫
        [6] オレンジ
        [7] 青緑
       *[8] マゼンタ
    }
code = { LIST($colours, style: "commas") }
peg =
    { $crossed ->
        [yes] { $colour }のピン、除外中
       *[no] { $colour }のピン
    }
crossed =
    { $crossed ->
        [yes] { $colour }を除外しました。
       *[no] { $colour }を戻しました。
    }
hole-heading = 穴{ $hole }
hole = 穴{ $hole }：{ $content }
placed =
    { $full ->
        [yes] 穴{ $hole }：{ $colour }。行が埋まりました。
       *[no] 穴{ $hole }：{ $colour }。
    }
picked = 穴{ $hole }：{ $content }、選択中。
taken-out = 穴{ $hole }から{ $colour }を外しました。
copied = 「{ $code }」をコピーしました。
wrong-length = 予想に必要なピンは{ $given }本ではなく{ $pegs }本です。
no-such-colour = { $colour }番の色はありません。この盤面は{ $colours }色です。
colour-range = 色は1〜{ $colours }です。
row-full = 行は埋まっています。判定するか、ピンを外してください。
no-peg = 外せるピンがありません。
row-not-full = 行が埋まっていません。ピンをあと{ $missing }本置いてください。
clue = 黒{ $black }・白{ $white }
guessed = { $guess }回目：{ $clue }、候補は{ $possible }通りです。
guessed-last = { $guess }回目：{ $clue }。正解は「{ $code }」でした。
cracked = { $guesses }回で解読し、{ $points }を獲得しました。
logged = { $guess }：{ $clue }
logged-crack = { $guess }：解読
dealt = { $code }問目の暗号が隠されました。
clue-explained =
    { $black ->
        [0] { $white ->
            [0] どの色も暗号に含まれていません。
           *[other] { $white }本は色だけ正解です。
        }
       *[other] { $white ->
            [0] { $black }本は色も位置も正解です。
           *[other] { $black }本は色も位置も、{ $white }本は色だけ正解です。
        }
    }
tries-left =
    { $tries ->
        [1] 最後の1回です！
       *[other] 残り{ $tries }回です。
    }
fit-no-clue = まだ手がかりがないので、どの暗号もありえます。
fit-no-row = 行を埋めると、最初の手がかりと照合できます。
fits =
    { $guess ->
        [0] この予想は、これまでの手がかりすべてに合います。
       *[other] { $guess }回目の予想は、それまでの手がかりすべてに合います。
    }
contradicts =
    { $guess ->
        [0] この予想
       *[other] { $guess }回目の予想
    }は{ $clue }回目の手がかりと矛盾します。「{ $given }」ではなく「{ $would }」になるはずです。
list-title = 候補{ $possible }通り
list-note = どれも、これまでの手がかりすべてに合います。数字はピンの番号です。
list-cut = 最初の{ $listed }通りだけを表示しています。
prompt-cracked = お見事！「次の暗号」を押すか、そのまま色を選びましょう。
prompt-check = 「判定」を押すと手がかりが出ます。
prompt-start = 色を{ $pegs }つ選んで暗号を予想しましょう。同じ色も使えます。
verdict-lost = 回数切れです
verdict-won = 暗号を{ $codes }問解読しました
check = 判定
next-code = 次の暗号
cracked-in = { $guesses }回で解読
possible = 候補
list-button = 候補{ $possible }通り：一覧
fit-button = 予想を手がかりと照合
fit-button-upper = 予想を
fit-button-lower = 照合
cross-out = 色の除外
cross-out-upper = 色の
cross-out-lower = 除外
prompt-crossing = ありえない色を選び、もう一度「色の除外」を押してください。
copy-guess = { $guess }回目の予想をコピー：{ $code }、{ $clue }
use-best = 最善の予想を使用：{ $code }
answer = 正解
code-heading = 暗号
code-numbered = 暗号 { $number }
code-of =
    { $narrow ->
        [yes] { $code }/{ $codes }
       *[no] { $code } / { $codes }
    }
legend-black = 色も位置も正解
legend-black-short = 位置も正解
legend-white = 色だけ正解
caption = { $code }問目、{ $tries }回中{ $used }回使用、候補{ $possible }通り
caption-cracked = { $code }問目、{ $tries }回中{ $used }回使用、解読済み
clue-heading = 手がかり
guess-heading = { $guess }回目
secret-heading = 暗号
row-heading = 入力中の行
no-clue = なし
not-checked = 未判定
tip-fill =
    { $by-touch ->
        [yes] 色をタップして行を埋めます。
       *[no] 1〜{ $colours }のキーで行を埋めます。
    }
tip-check =
    { $by-touch ->
        [yes] 「判定」で手がかりが出ます。
       *[no] Enterで手がかりが出ます。
    }
tip-clue = 黒い点：色も位置も正解。白い点：色だけ正解。
tip-which = どのピンのことかは、丸からは分かりません。
rule-aim = 回数を使い切る前に、隠された色の並びを当てましょう。同じ色が何度も使われることもあります。
rule-taps = 色をタップして行を埋め、「判定」を押します。ピンをタップすると外せます。空の穴をタップすると次はそこに入り、前の予想をタップするとコピーできます。
rule-clues = 塗りつぶされた黒丸は色も位置も合っているピンの数、中抜きの白丸は色は合っていて位置が違うピンの数です。どのピンのことかは分かりません。
rule-score = 解読すると1点に加えて残り1回につき1点が入り、次の暗号が出ます。回数内に解読できなければ終了です。
does-place = 色を置く
does-take-back = ピンを外す
does-check = 判定する、または次の暗号へ進む
does-pick = 穴を選ぶ
does-change = その穴の色を変える
does-copy = 直前の予想をコピー（もう一度押すとその前）
does-list = 候補の一覧を見る
does-cross-out = 色を除外する
does-fit = 予想を手がかりと照合する
