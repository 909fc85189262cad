views = 表示の切り替え
game = ゲーム
tab =
    { $tab ->
        [daily] 今日
        [statistics] 統計
        [data] データ
       *[games] 履歴
    }
open = 開く
assisted = 補助あり
unfinished = 未完了
time = { $time }
short-date = { $day }
play-first = { $game }をプレイ
side-by-side = { $first } · { $second }
games-missing = ブラウザがストレージをブロックしているため、以前のゲームはここに表示されず、エクスポートにも含まれません。
pages-apart = ディスクから開くと、Firefoxは履歴をページごとに分けて保存します。各ゲームの履歴は、そのページのメニューにあります。
import-on-its-page = ディスクから開くと、Firefoxは履歴をページごとに分けて保存します。これは「{ $game }」のページでインポートしてください。
no-games = まだ履歴がありません
no-games-note = どのゲームも最初の1手からここに保存され、再開、リプレイ、振り返りができます。
points-and-state =
    { $finished ->
        [yes] { $points }点で終了
       *[no] 未完了、現在{ $points }点
    }
on-the-board = 表示中
shown = { $all }件中{ $first }〜{ $last }件
newer-games = 新しい履歴
older-games = 古い履歴
delete = 削除
keep = キャンセル
delete-question = 削除しますか？統計からも除かれます。
takes-day = { DATE($day, style: "long") }が連続日数から外れます。
deleted = ゲームを削除しました。
played-on-since = そのゲームは別のタブで続きがプレイされたため、削除しませんでした。
not-deleted = ストレージがブロックされているため、ゲームを削除できませんでした。
longest = 最長の連続記録
daily-rules = その日の得点は最初の挑戦で決まり、以降は練習です。その日のうちに遊んだデイリーをどれか1つ終えると、連続記録に加わります。
month = { DATE($day, style: "month") }
weekday = { DATE($day, style: "weekday") }
month-before = 前の月
month-after = 次の月
on-the-day = 当日
on-another-day = 別の日
day-unplayed =
    { $to-come ->
        [yes] { DATE($day, style: "long") }：これから
       *[no] { DATE($day, style: "long") }：未プレイ
    }
day-unfinished = { DATE($day, style: "long") }：未完了
day-done = { DATE($day, style: "long") }：完了、スコアなし
day-scored =
    { $on-the-day ->
        [yes] { DATE($day, style: "long") }：{ $score }点で終了
       *[no] { DATE($day, style: "long") }：別の日に{ $score }点で終了
    }
hub-continue = 続きから
hub-in-play = ほかのプレイ中のゲーム
hub-puzzle-done =
    { $solved ->
        [yes] 正解
       *[no] 挑戦済み
    }
hub-under-way = プレイ中
hub-done = 完了
hub-streak = { $days }日連続
nothing-to-count = まだ集計するものがありません
nothing-to-count-note = ゲームを終えると、スコアのグラフがここに表示されます。
options = オプション
unassisted = 補助なし
played = プレイ数
mean = 平均
what-assisted-means = ヒント、取り消し、コーチの観戦を使うと「補助あり」になります。使う前までの得点はベストに反映されます。
unfinished-count = 未完了の{ $count }ゲームは、ベストにだけ反映されます。
recent-scores = 最近のスコア
costliest-themes = 損の大きいテーマ
themes-games = 振り返りをした直近{ $games }ゲームの集計です。
theme-cost =
    { $times ->
        [1] 1回。
       *[other] { $times }回。
    }
tiles-reached = 到達したタイル
tile = タイル
share-of-games = ゲームの割合
your-puzzles = 復習問題
puzzles-due =
    { $due ->
        [0] 全{ $all }問のうち、今日復習する問題はありません。
       *[other] 全{ $all }問のうち、今日復習するのは{ $due }問です。
    }
highest-scores = ハイスコア
score = スコア
rank = 順位
begun = 開始日時
chart =
    { $games ->
        [1] { $name }（{ $games }ゲーム）：{ $latest }。
       *[other] { $name }（{ $games }ゲーム、古い順）：最低{ $least }、最高{ $most }、最新は{ $latest }です。
    }
as-table = { $name }を表で表示
back-up = バックアップと移行
file-holds = { $games }件のゲームと統計が、すべて1つのファイルに入ります。インポートすると、今あるデータに追加されます。
import = インポート
exported = { $games }件のゲームをエクスポートしました。
exported-in-part = エクスポートできたのは{ $games }件だけです。ブラウザがストレージをブロックしているため、以前のゲームは含まれていません。
in-files = { $files }個のファイルに分かれています。すべてインポートしてください。
checking = { $all }件中{ $done }件目を確認しています…
added =
    { $games ->
        [0] 追加されたゲームはありません。
       *[other] { $games }件のゲームを追加しました（{ LIST($kinds, style: "commas") }）。
    }
of-game = { $game }：{ $count }件
brought-up-to-date = { $games }件のゲームを更新しました。
already-here = { $games }件のゲームはすでに保存されていました。
of-unknown-kind = { $games }件のゲームには新しいバージョンが必要です。データは保存され、エクスポートにも含まれます。
puzzles-imported = 問題を{ $puzzles }問、追加または更新しました。
settings-imported = { $settings }件の設定を取り込みました。
unreadable = { $saves }件のセーブデータは、壊れているか、新しいバージョンのものです。消去はされず、エクスポートにも含まれます。
nothing-imported = 何もインポートされませんでした。
file-too-large = ファイルが上限（200MBまたは値200万個）を超えています。これほど大きなエクスポートはありません。
file-unread = ファイルを読み込めませんでした。
file-empty = ファイルが空です。
file-cut = ファイルが途中で切れていて、末尾がありません。
file-not-json = ファイルが正しいJSONではありません（{ $line }行目、{ $column }文字目）。
file-foreign = TinyGamesのエクスポートファイルではありません。正しいファイルには「"format": "tinygames"」と書かれています。
file-newer = このファイルは形式{ $format }のため、新しいバージョンが必要です。
file-altered = ファイルが書き換えられています（{ $detail }）。
no-room = ブラウザのストレージがブロックされているか、満杯です。
game-unusable = ファイル内の{ $number }件目のゲームは使えません。
puzzle-unusable = ファイル内の{ $number }問目の問題は使えません。
friend-unusable = ファイル内の友だちのゲーム{ $number }は使用できません。
game-altered = 内容が書き換えられています（{ $detail }）。
game-id = ID「{ $id }」が、英数字とハイフンだけの形式になっていません。
game-forks = 同じゲームの版が上限の{ $most }個を超えています。
game-field = 項目「{ $field }」の値が範囲外です。
keeping = データの保護
only-here = プレイ履歴はこの端末にしかなく、ブラウザのデータを消去すると削除されます。
may-be-cleared =
    { $promised ->
        [yes] 容量不足でも、ブラウザが自動で消去することはありません。
       *[no] 容量が足りなくなると、ブラウザが自動で消去することがあります。
    }
safari-deletes = Safariと、iPhoneやiPadのすべてのブラウザでは、このサイトを開かないままブラウザを7日間使うと、削除されることがあります。
install-in-safari = アプリとしてインストールすれば対象外です。「共有」から「ホーム画面に追加」か「Dockに追加」を選んでください。アプリは空の状態で始まるので、先にここでエクスポートし、アプリでインポートしてください。
install-from-menu = ブラウザのメニューからこのサイトをインストールできる場合は、インストールするとより安全です。
install = インストール
ask-to-keep = 保護をリクエスト
will-keep = 容量不足でも、ブラウザがプレイ履歴を消去することはありません。
will-not-keep = ブラウザに許可されませんでした。サイトをインストールするかブックマークすると、許可されることがあります。
open-link = リンクや棋譜を開く
open-link-note = 別の場所にある同じサイトの挑戦やリプレイも開けます。
link-or-record = リンクまたは棋譜
paste-here = ここに貼り付け
not-opened = 開けませんでした。
link-empty = 開くリンクや棋譜がありません。
link-is-export = これはエクスポートです。ファイルに保存してインポートしてください。
link-several = 複数のゲームが含まれています。1つずつ貼り付けてください。
unknown-game = このバージョンに「{ $game }」というゲームはありません。
paste-on-its-page = このゲームは長すぎてリンクにできません。「{ $game }」のページに貼り付けてください。
copy = コピー
send = 送信
cannot-copy = このブラウザーではコピーできません。下のテキストをコピーしてください。
too-long-for-a-chat = 全手を含めると、リンクがチャットの上限の{ $most }文字を超えます。ファイルで送ってください。相手は「プレイ履歴」のインポートで開けます。
save-as-file = ゲームをファイルに保存
links-on-disk = ディスクから開いているため、友だちはメッセージをいずれかのゲームのページに貼り付けて開きます。
shared-daily =
    { $practice ->
        [yes] { $game } デイリー { DATE($day, style: "year") }（練習）
       *[no] { $game } デイリー { DATE($day, style: "year") }
    }
shared-score =
    { $finished ->
        [yes] { $assisted ->
            [yes] スコア{ $score }（補助あり）。
           *[no] スコア{ $score }。
        }
       *[no] { $assisted ->
            [yes] 現在のスコア{ $score }（補助あり）。
           *[no] 現在のスコア{ $score }。
        }
    }
shared-entered = { $game }：{ $kind }
learning-imported = コースと問題の結果を{ $entries }件追加しました。
learning-unusable = ファイルの「learning」の{ $number }番目は使えません。
copied = コピーしました。チャットに貼り付けてください。
with-link = ゲームへのリンク付き
links-and-files = リプレイのリンクとファイル
replay-link = リプレイのリンク
whole-message = リンク付きのメッセージ
