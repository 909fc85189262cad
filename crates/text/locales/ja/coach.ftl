grade =
    { $grade ->
        [best] 最善
        [good] 好手
        [inaccuracy] 疑問手
        [mistake] 悪手
       *[blunder] 大悪手
    }
grade-heading =
    { $grade ->
        [best] 最善
        [good] 好手
        [inaccuracy] 疑問手
        [mistake] 悪手
       *[blunder] 大悪手
    }
impossible-position = 実際のゲームでは起こりえない局面なので、コーチは評価できません。
chance =
    { $hedge ->
        [under] { $chance }未満
        [over] { $chance }超
       *[exact] { $chance }
    }
