title = 今日
title-note = みんな同じ運で
unplayed = 未プレイ
par-of = パー { $score }
par = パー（ふつう）
par-note = パーは、「ふつう」のコンピューターが同じ運で出す得点です。
no-streak = どれか1つを終えると連続記録が始まります。
streak-at-stake = どれか1つを終えると{ $days }日連続の記録が続きます。
next-day =
    { $hours ->
        [0] 次のゲームまで{ $minutes }分
       *[other] 次のゲームまで{ $hours }時間{ $minutes }分
    }
share = 今日の結果を共有
shared-heading = TinyGames { DATE($day, style: "year") }
due = 復習{ $puzzles }問
milestones = マイルストーン
reached = 初達成：{ $milestone }
reached-on = { DATE($day, style: "year") }
not-reached = 未達成
milestones-note = 既定のモードで、助けを借りる前に達成したものが対象です。
milestone =
    { $kind ->
        [tile] { $number }のタイル
        [chain] { $number }連鎖
        [drops] 1ゲームで{ $number }個投下
        [bonus] 上段ボーナス
        [yahtzee] 5個同じ目
        [score] { $number }点
        [guesses] { $number }回で解読
       *[codes] { $number ->
            [1] 暗号を解読
           *[other] 1ゲームで{ $number }問解読
        }
    }
finished = { $days }日クリア
