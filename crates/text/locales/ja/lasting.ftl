measure = 生存率
chance = { $chance }
amount =
    { $hedge ->
        [under] { $amount }未満
       *[about] 約{ $amount }
    }
graded = { $grade }、生存率の低下は{ $amount }
reckless = { $grade }、すぐにゲームオーバーになる危険あり
value =
    一般的なプレイヤーのこの先{ $horizon }{ $turns ->
        [drops] 手
       *[moves] 手
    }の生存率：約{ $chance }
standing =
    コーチの推定では、最後の局面から一般的なプレイヤーが続けた場合、その先{ $horizon }{ $turns ->
        [drops] 手
       *[moves] 手
    }の生存率は{ $chance }です。
trouble = コーチの推定では、ゲームオーバーにつながる苦境は{ $number }手目に始まりました。
