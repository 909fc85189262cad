name =
    { $theme ->
        [upper-bonus] 上段ボーナス
        [straight] ストレート
        [full-house] フルハウス
        [of-a-kind] 同じ目の集め方
        [chance-box] チャンスの温存
        [which-box] 役の選び方
       *[which-dice] 残し方と振り直し
    }
