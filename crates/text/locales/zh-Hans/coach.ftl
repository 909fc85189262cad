grade =
    { $grade ->
        [best] 最佳
        [good] 不错
        [inaccuracy] 欠佳
        [mistake] 失误
       *[blunder] 严重失误
    }
grade-heading =
    { $grade ->
        [best] 最佳
        [good] 不错
        [inaccuracy] 欠佳
        [mistake] 失误
       *[blunder] 严重失误
    }
impossible-position = 这个局面在对局中不可能出现，教练无法评判。
chance =
    { $hedge ->
        [under] 不到{ $chance }
        [over] 超过{ $chance }
       *[exact] { $chance }
    }
