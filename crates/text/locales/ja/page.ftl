tab-title = { $game } · TinyGames
all-games = ゲーム一覧
score =
    { $assisted ->
        [yes] 補助あり
       *[no] スコア
    }
game-controls = ゲームの操作
game-actions = ゲームのツール
undo = 取り消し
redo = やり直し
hint = ヒント
new-game = 新しいゲーム
menu = メニュー
new-game-started = 新しいゲームです。
started-over = 最初から始めました。前のゲームは保存されています。
go-back = 前のゲームへ
help-warning = コーチの助けや取り消しを使うと「補助あり」になり、以降の得点はベストに反映されません。
ask-again = 続けるには、もう一度操作してください。
help-anyway =
    { $help ->
        [hint] ヒントを表示
        [watch] このまま観戦
       *[undo] このまま取り消し
    }
plays-on-in-copy = 結果は保存されています。これはコピーです。
eviction-warning = プレイ履歴はこのブラウザにしかなく、消されることがあります。
keep-safe = データの保護
latest-moves = 最近の手
no-moves-yet = 選んだ手がここに表示されます。
final-score = ゲーム終了。スコアは{ $score }です。
no-move-to-coach = ゲームは終了しました。「振り返り」をどうぞ。
play-again = もう一度
todays-daily = 今日のデイリー
next-daily = 次：{ $game }
new-best = ベスト更新！
perfect-play = コーチの得点
streak = 連続日数
first-result = 次はこのスコアを超えましょう。
practice-result = 2回目以降はベストに入りません。
assisted-result =
    { $before ->
        [0] 補助ありのため、ベストには反映されません。
       *[other] 補助ありのため、ベストに反映されるのは最初の{ $before }点だけです。
    }
old-best = これまでのベストは{ $best }でした。
best-stands = ベストは{ $best }です。
beats-own-games =
    { $games ->
        [1] 前回を上回りました。
       *[other] 直近{ $games }ゲームのうち{ $beaten }ゲームを上回りました。
    }
own-mean =
    { $games ->
        [1] 前回は{ $mean }点でした。
       *[other] 直近{ $games }ゲームの平均は{ $mean }点です。
    }
coach-is-thinking = コーチが考えています…
coach-is-playing = コーチがプレイしています。
coach-is-reviewing = コーチがゲームを振り返っています…
progress = コーチの進み具合
ranked-moves = 候補手（良い順）
more = ほかの手
more-in-full = ほかの手を表示
watch = 観戦
watch-in-full = コーチのプレイを観戦
stop = 停止
speed = 速さ
speed-name =
    { $speed ->
        [0] 遅い
        [1] 普通
        [2] 速い
       *[3] 最速
    }
replay-opened = 全{ $moves }手のリプレイです。
replay-prompt = リプレイです。自分のゲームはあとで再開できます。
after-move = { $length }手中{ $position }手目のあと
back-to-move = { $position }手目に戻りました。
replay-actions = リプレイの操作
position = 局面
step-back = 前へ
play-replay = 再生
step = 次へ
take-over = 引き継ぎ
take-over-in-full = ここから引き継ぎ
close-replay = リプレイを閉じる
over-here = この局面ではゲームが終了しています。1手以上戻してください。
taken-over = プレイを引き継ぎました。
practice = 練習
from-a-replay = リプレイから
back-to-your-game = 自分のゲームに戻りました。
cancel-review = 振り返りを中止
back-to-review = 振り返りに戻りました。
restart = 最初から
how-to-play = 遊び方
watch-the-coach = コーチを観戦
review-so-far = ここまでの振り返り
settings = 全ゲーム共通の設定
language = 言語
automatic = 自動
theme = テーマ
theme-name =
    { $theme ->
        [light] ライト
        [dark] ダーク
       *[system] システム
    }
switch-name =
    { $setting ->
        [sound] サウンド
        [haptics] 振動
        [motion] 動きを減らす
        [grading] 自分の手を評価
        [arrows] 矢印ボタン
       *[characters] 文字・数字キーの操作
    }
grading-note = 「補助あり」になります
choose-your-own = オプションとシードの指定
seed = シード
random = ランダム
start = スタート
keys = キー操作
worked-example = 実例つきの解説
undo-keys = ZまたはCtrl+Z
redo-keys = YまたはCtrl+Y
pause-keys = EscまたはP
start-over = 最初から
pause = 一時停止
dismiss = 閉じる
not-being-saved = ストレージがブロックされているか満杯のため、ゲームは保存されていません。
played-in-another-tab = このゲームは別のタブでもプレイされました。どちらも「プレイ履歴」に残っています。
save-damaged = 保存されたゲームの1つが壊れていたため、別に保管しました。ほかのゲームは無事です。
save-newer = 新しいバージョンで保存されたゲームは、そのまま残してあります。再読み込みして更新してください。
no-such-game = そのゲームはこのブラウザに保存されていません。削除されたか、別の場所でプレイされた可能性があります。
address-ignored = アドレスの一部を無視しました。
too-many-parts = クエリが上限の{ $most }項目を超えています。
replay-not-opened = リプレイを開けませんでした。
coach-could-not-answer = コーチは答えられませんでした。
coach-not-loaded = コーチを読み込めませんでした。もう一度お試しください。
