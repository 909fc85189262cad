title = 学ぶ
course = コース
go-on =
    { $first ->
        [yes] コースを始める
       *[no] 続ける
    }
stars = 星：{ $all }個中{ $stars }個
worth-of-rules =
    これだけを知るプログラムは、{ $unit ->
        [drops] ラッシュで約{ $mean }手続きます
        [guesses] 解読に{ $mean }回以上かかります
       *[points] 約{ $mean }点を取ります
    }。
worth-in-percent =
    これを加えたプログラムは、{ $unit ->
        [drops] ラッシュで約{ $gain }長く続きます
       *[points] 得点が約{ $gain }増えます
    }。
worth-in-guesses = これを加えたプログラムは、暗号1つにつき約{ $guesses }回少なく済みます。
worth-in-codes = これを加えたプログラムは、暗号約{ $codes }個につき1回少なく済みます。
offer = はじめてですか？短い章で遊び方を学べます。
take-offer = 見てみる
no-such-chapter = 「{ $name }」という章はありません。
no-such-theme = 「{ $name }」というテーマの問題はありません。
not-saved = ストレージが使えないか満杯のため、星とレーティングは保存されません。
rated-puzzles = レーティング問題
rated-note =
    { $sure ->
        [yes] レーティング{ $rating }
       *[no] レーティング約{ $rating }
    }
unrated-note = 実力に合わせて出題
mistakes = 自分のミス
mistakes-note = 復習{ $due }問
weakest = 苦手なテーマ
themes = テーマ別の問題
theme-note =
    { $tried ->
        [0] 未挑戦
       *[other] { $tried }問中{ $solved }問正解
    }
no-level = 補助なしで1ゲーム終えると、実力が表示されます。
actions = 章の操作
setting = コーチが盤面を準備しています…
stage = ステージ{ $number }/{ $all }
moves-left = 残り{ $moves }手です。
no-poor-move = ミスをしないでください。
short = 「{ $move }」のあとでは、残りの手数で足りないことがあります。
last-short = 「{ $move }」では最後の1手を使い切り、目標に届きません。
lost = 「{ $move }」のあとは、ゲーム終了になることがあります。
taken-back = 1手戻します。
try-this = 「{ $move }」を試しましょう。
stage-done =
    { $stars ->
        [3] ミスなしでクリアしました！
        [2] ミスかヒント1回でクリアしました。
       *[other] クリアしました。もう一度挑戦すると星を増やせます。
    }
chapter-done =
    { $whole ->
        [yes] この章を終えました。
       *[no] これが最後のステージです。未クリアのものが残っています。
    }
its-puzzles = この章の問題
next-chapter = 次の章
all-chapters = 章の一覧
again = もう一度
the-idea = 考え方
