said =
    你的水平约为{ $unit ->
        [drops] { $value }次投放
        [guesses] 每个密码{ $value }次
       *[points] { $value }分
    }，{ $wide ->
        [yes] 目前可能在{ $low }到{ $high }之间
       *[no] 上下{ $margin }
    }。{ $vowel ->
       *[no] {""}
    }
heading = 水平
working = 正在计算你的水平…
failed = 教练没能算出你的水平。
basis =
    { $games ->
        [1] 这是根据一局的走法和结果，预计你能达到的平均成绩。
       *[other] 这是根据最近{ $games }局的走法和结果，预计你能达到的平均成绩。
    }
trend =
    { $trend ->
        [better] 你在进步，这不是运气能解释的。
        [worse] 你的水平有所下降，这不是运气能解释的。
       *[none] 目前还没有超出运气范围的变化。
    }
