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
tip =
    { $theme ->
        [upper-bonus] 上段ボーナスを狙う
        [straight] ストレートの可能性を最大限に生かす
        [full-house] フルハウスの可能性を生かす
        [of-a-kind] 同じ目のサイコロを残す
        [chance-box] チャンスは失敗した番のために取っておく
        [which-box] いちばん惜しくない役を使う
       *[which-dice] 空いている役に合うサイコロを残す
    }
