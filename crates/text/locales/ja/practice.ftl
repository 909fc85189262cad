well-found = お見事です。
try-another = 別の手を試しましょう。
named = { $name }。
in-the-guide = 解説：{ $theme }
actions = レッスンと問題の操作
answer = 答え
answer-in-full = 答えを表示
before = 直前
before-in-full = この手の直前
after = 直後
after-in-full = この手の直後
position-again = この手の直前の局面です。
skip = スキップ
next = 次へ
finish = 終了
lessons = レッスン
start = スタート
lesson-count = { $count }レッスン
no-lessons = レッスンにするほど損をした手はありませんでした。
lesson-done = 完了
kept-as-puzzles = { $count }件のミスを問題として保存しました。
lesson = レッスン { $number }/{ $all }
lesson-task = { $number }手目で選んだのは「{ $move }」でした。もっと良い手を探しましょう。
other-secret = ここでの暗号は、実際のゲームと同じとは限りません。
puzzles = 復習問題
todays-puzzle = 今日の問題
todays-puzzle-note = 次の一手に挑戦
daily-puzzle = { $day }の問題
own-puzzle = 問題 { $number }/{ $all }
setting = コーチが問題を作っています…
find =
    { $mistake ->
        [yes] 良い手を探しましょう。
       *[no] 最善手を探しましょう。
    }
daily-lead =
    { $tried ->
        [yes] この日の問題は挑戦済みなので、今回は記録されません。
       *[no] この日の問題は全員共通です。
    }
from-your-game = 振り返ったゲームでミスをした局面です。
seen-before = 以前に間違えた問題です。
none-due = 今復習するミスはないので、新しい問題です。
no-more-due = 復習は今ので最後なので、新しい問題です。
comes-back =
    { $days ->
        [1] 明日また出題されます。
       *[other] { $days }日後にまた出題されます。
    }
learnt = 2回正解したので、もう出題されません。
not-read = ブラウザがストレージをブロックしているため、問題を読み込めませんでした。
not-saved = ストレージがブロックされているか満杯のため、問題は保存されていません。
rating-change = レーティングは{ $rating }になりました（{ $change }）。
rated-puzzle = 難易度{ $rating }の問題
not-rated = 一度出た問題なので、レーティングは変わりません。
shared-puzzle =
    TinyGames { $game }、{ $day }の問題：{ $solved ->
        [yes] 1回で最善手を見つけました。あなたは？
       *[no] 間違えました。最善手が分かりますか？
    }
none-in-stock = 該当する問題がありません。
