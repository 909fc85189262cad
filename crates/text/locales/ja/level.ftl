said =
    実力は{ $unit ->
        [drops] { $value }手
        [guesses] 1問あたり{ $value }回
       *[points] { $value }点
    }ほどです（{ $wide ->
        [yes] まだ{ $low }〜{ $high }の幅があります
       *[no] ±{ $margin }
    }）。{ $vowel ->
       *[no] {""}
    }
heading = 実力
working = 実力を計算しています…
failed = コーチは実力を計算できませんでした。
basis =
    { $games ->
        [1] 1ゲームの手と結果から見込まれる平均です。
       *[other] 直近{ $games }ゲームの手と結果から見込まれる平均です。
    }
trend =
    { $trend ->
        [better] 運では説明できないほど上達しています。
        [worse] 運では説明できないほど実力が下がっています。
       *[none] 今のところ、運の範囲を超える変化はありません。
    }
