you = あなた
player = プレイヤー{ $number }
challenger = 挑戦者
friend = 友だち
level =
    { $level ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
computer =
    { $level ->
        [easy] 初級CPU
        [medium] 中級CPU
       *[hard] 上級CPU
    }
numbered = { $name } { $number }
title = 友だち
seat-name = プレイヤー{ $number }の名前
seat-kind = プレイヤー{ $number }の種類
person = 人
any-computer = CPU
remove-seat = プレイヤー{ $number }を削除
add-seat = プレイヤーを追加
dice = サイコロ
our-dice = 画面のサイコロ
real-dice = 本物のサイコロ
name-too-long = プレイヤー{ $number }の名前が長すぎます。名前は{ $most }文字までです。
name-taken = 「{ $name }」が2人います。勝利数を区別できるように、どちらかの名前を変えてください。
duel-the-computer = コンピューターと対戦
duel-note = どちらも同じ運でプレイし、スコアの高いほうが勝ちです。
level-note =
    { $level ->
        [easy] 初心者
        [medium] まずまずの腕前
       *[hard] 強敵
    }
link-not-opened = リンクを開けませんでした。
set-a-code = 暗号を出題
set-a-code-note = 友だちが解読
code-unfinished = 暗号のピンをすべて決めてください。
hand-over = 交代
hand-over-note = この端末で
make-a-link = リンクを作成
make-a-link-note = 送信用
friends-code = 友だちの暗号
code-of = { $name }の暗号
own-code = あなたの暗号
you-set = あなたが決めた暗号は{ $code }です。
no-answers = 友だちの返信を開くと、ここに表示されます。
code-is-set = 暗号が出題されました。解読できますか？
standings = 順位
score-sheet = 得点表
turn =
    { $you ->
        [yes] あなたの番です。
       *[no] { $name }の番です。
    }
computer-is-playing = { $name }がプレイしています。
did = { $name }：{ $said }
skip = スキップ
skip-in-full = CPUの番をスキップ
try-again = 再試行
dare =
    { $mark ->
        [assisted] { $name }のスコアは{ $score }（補助あり）です。同じ運で、これを超えられますか？
        [practice] { $name }のスコアは{ $score }（練習）です。同じ運で、これを超えられますか？
       *[none] { $name }のスコアは{ $score }です。同じ運で、これを超えられますか？
    }
computer-dares = { $name }もあなたと同じ運でプレイします。スコアの高いほうが勝ちです。
chance-to-win = 勝率
to-beat = 目標 { $score }
duel = 対決
at-this-point = 同じ時点の{ $name }
wins =
    { $you ->
        [yes] あなたの勝ち
       *[no] { $name }の勝ち
    }
tie =
    { $all ->
        [yes] 引き分け
       *[no] { $names }が同点
    }
in-play = プレイ中
mark =
    { $mark ->
        [practice] 練習
        [going] まだ続行中
        [left] 退出
       *[assisted] 補助あり
    }
rematch = 再戦
own-link = これはあなた自身のリンクです。開いた返信は結果と一緒に表示されます。
played-best =
    { $you ->
        [yes] 運を除くと、判断が最も良かったのはあなたです。
       *[no] 運を除くと、判断が最も良かったのは{ $name }です。
    }
played-alike = プレイの内容にはっきりした差はありませんでした。
luckiest =
    { $you ->
        [yes] 最も運が良かったのはあなたです。
       *[no] 最も運が良かったのは{ $name }です。
    }
least-unlucky =
    { $you ->
        [yes] 最も不運が少なかったのはあなたです。
       *[no] 最も不運が少なかったのは{ $name }です。
    }
review-of = 振り返り：{ $name }
play-on-here = ここで続きをプレイ
duel-with = { $name }との対決
scored =
    { $mark ->
        [practice] { $name }：{ $score }（練習）
        [assisted] { $name }：{ $score }（補助あり）
        [going] { $name }：{ $score }（まだ続行中）
        [left] { $name }：{ $score }（退出）
       *[none] { $name }：{ $score }
    }
wins-heading = 対戦成績
wins-player = プレイヤー
wins-won = 勝利数
wins-played = 対戦数
your-name = 名前（任意）
name-is-cut = リンクに入るのは最初の{ $most }文字だけです。
whose-turn =
    { $you ->
        [yes] あなたの番
       *[no] { $name }の番
    }
card-is-full = すべて埋まりました
no-verdict-yet = プレイの評価は、ゲームが終わってから行います。
parted = { $move }手目で展開が分かれました。
never-parted = すべて同じ手でした。
better-move = より良い
moves-alike = どちらも同じくらいの手でした。
show-parting = その盤面を見る
one-device = 1台で対戦
one-device-note = 順番に回して。コンピューターも参加可
by-link = 1ターンずつ
by-link-note = チャットでゲームを回す
by-link-form = 最初のプレイヤーはこの端末で始めます。ターンごとに1タップで次の人へ送れます。
challenge = 友だちに挑戦状
challenge-note =
    { $over ->
        [yes] 同じ運で、あなたの得点に挑む
       *[no] 同じ運で、このゲームに挑む
    }
invitation =
    { $over ->
        [yes] 運は同じです。超えられますか？
       *[no] 同じ運で、同じゲームを遊んでみて。
    }
players = プレイヤー
pace = { $name }（同時点）
result-kept = 友だちの結果を保存しました。ランキングは終了後に表示されます。
send-turn = { $name }に送る
play-here = この端末で続ける
waiting-for = { $name }の番です。ゲームを送り、返ってきたリンクを開いてください。
since = { $name } +{ $points }（{ $box }）
since-heading = 直前のターン
old-link = そのリンクは以前の局面のものです。現在の局面を表示しています。
two-continuations = このゲームは2通りに分かれて進んでいます。表示中はリンクのもので、どちらも保存されています。
others-turn = ほかのプレイヤーのターンは取り消せません。
wins-so-far = 通算勝利数：{ LIST($wins, style: "commas") }
wins-of = { $name }（{ $wins }）
challenge-daily = 今日のデイリーで勝負
