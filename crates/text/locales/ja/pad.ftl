title = スコアシート
title-note = 本物のサイコロ用。8人まで
prompt = { $turn }。マスをタップして記入・変更・消去します。
cell = { $name }：{ $box }
cell-state =
    { $filled ->
        [yes] { $cell }、{ $points }
       *[no] { $cell }、未記入
    }
written = { $cell }。合計{ $total }。
joker = 5個同じ目（ジョーカー）だった
clear = マスを消す
enter-dice = 出目を入力（助言・振り返り用）
back-to-pad = シート
review-turn = このターンを振り返る
review-game = この人のゲームを振り返る
earlier = { $name }を前へ
leaves = 退出
comes-back = 復帰
seat-action = { $action }：{ $name }
players-note = 退出した人の列は残り、ゲームはその人なしで続きます。
done = 完了
undone = 直前の変更を取り消しました。
upper-sum = 上段（63で加点）
