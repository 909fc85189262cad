close = 閉じる
play = プレイ
resume = 再開
replay = リプレイ
review = 振り返り
share = 共有
export = エクスポート
practise = 練習
your-games = プレイ履歴
best = ベスト
daily-name =
    { $practice ->
        [yes] { $day }の練習
       *[no] { $day }のデイリー
    }
no-figure = –
percent = { $share }
stopped = エラーが発生しました
stopped-advice = ページが動作しなくなりました。再読み込みすると、最後に保存された手から続けられます。
reload = 再読み込み
