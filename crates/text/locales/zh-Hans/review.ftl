margin-best = 最佳
chance-to-win = 胜率：{ $chance }
gamble = { $move }：胜率{ $chance }，只求高分则为{ $usual }。
slight-gamble = { $move }：胜率{ $chance }，比只求高分略高。
margin-none = 一样好
margin-slight = 几乎一样好
margin =
    { $more-is-worse ->
        [yes] +{ $amount }
       *[no] −{ $amount }
    }
value =
    { $exact ->
        [yes] { $measure }：{ $value }
       *[no] { $measure }：约{ $value }
    }

ready = 复盘完成。
still-working = 这是目前的结果，复盘仍在进行。
look-again = 再看看第{ $number }步：{ $tip }。
verdict =
    { $level ->
        [flawless] 无懈可击。
        [excellent] 发挥极佳。
        [strong] 发挥很好。
        [sound] 发挥稳健，还有进步空间。
        [uneven] 发挥时好时坏。
        [rough] 这局不太顺，有不少可学的。
        [calm] 没有失误，不过也没遇到什么难关。
       *[none] 这局没有需要做选择的地方。
    }
fortune =
    { $good ->
        [yes] 运气不错，相当于赚了{ $amount }。
       *[no] 运气不好，相当于亏了{ $amount }。
    }
fortune-even = 运气一般。
by-grade = 各评级的步数
habits = 习惯
habit-kept = { $chances }次中{ $kept }次
habit-next = 接下来练这个
range = { $measure }：{ $worst }至{ $best }
numbered-move = 第{ $number }步：{ $move }
graded = { $grade }，损失{ $cost }
try-again = 再试一次
as-table = 以表格查看图表
table-caption =
    { $every ->
        [1] 开局时的{ $measure }：{ $value }。
       *[other] 开局时的{ $measure }：{ $value }。每{ $every }次选择列出一次。
    }
table-move = 走法
table-grade = 评级
table-after = 之后的{ $measure }
table-row = { $number }. { $move }

move-number = 第{ $number }步。
no-choice = 这里无需选择。
was-best = { $move }：最佳走法。
was-graded = { $move }：{ $graded }。
best-is = 最佳：{ $move }。
here-is-best = 这是最佳走法。
prospects = { $measure }：{ $value }。
