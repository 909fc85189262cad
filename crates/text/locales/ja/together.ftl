you = あなた
player = プレイヤー{ $number }
player-in-short = { $number }P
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
title = 対戦
title-note =
    { $turns ->
        [yes] 友だちやCPUと
       *[no] CPUと勝負
    }
at-one-table = 1台で対戦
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
duel-the-computer = CPUと対決
duel-note = どちらも同じ運でプレイし、スコアの高いほうが勝ちです。
level-note =
    { $level ->
        [easy] 初心者
        [medium] まずまずの腕前
       *[hard] 強敵
    }
duel-a-friend = 友だちと対決
duel-a-friend-note = ゲームを終えたら「共有」を押し、「友だちに挑戦」のリンクを送りましょう。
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
       *[assisted] 補助あり
    }
rematch = 再戦
send-back = 結果を返信
answers = 同じ運で遊んだ友だち
own-link = これはあなた自身のリンクです。開いた返信は結果と一緒に表示されます。
played-already = このゲームはプレイ済みです。友だちのスコアは結果と一緒に表示されます。
played-best =
    { $you ->
        [yes] 最も上手だったのはあなたです。
       *[no] 最も上手だったのは{ $name }です。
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
table-of = { $players }人対戦
duel-with = { $name }との対決
scored =
    { $mark ->
        [practice] { $name }：{ $score }（練習）
        [assisted] { $name }：{ $score }（補助あり）
        [going] { $name }：{ $score }（まだ続行中）
       *[none] { $name }：{ $score }
    }
wins-heading = 対戦成績
wins-player = プレイヤー
wins-won = 勝利数
wins-played = 対戦数
your-name = 名前（任意）
name-is-cut = リンクに入るのは最初の{ $most }文字だけです。
