measure = 期望猜测次数
unit = 次
amount =
    { $hedge ->
        [under] 不到{ $amount }次
        [about] 约{ $amount }次
       *[exact] { $amount }次
    }
guess = 猜{ $digits }
only-code = { $move }：只有它符合所有线索。
short-of-tries =
    { $move }：机会不多了，这样猜，剩下的{ $possible }种密码中有{ $cracked }种来得及破解（{ $under ->
        [yes] 不到{ $chance }
       *[no] { $chance }
    }）。
decisive =
    { $fits ->
        [yes] { $move }：有1/{ $possible }的概率直接猜中，即使不中，也能凭线索确定密码。
       *[no] { $move }：它不可能是密码，但它的线索能把{ $possible }种可能全部区分开。
    }
narrows =
    { $move }：{ $fits ->
        [yes] { $possible }种可能最多只剩{ $most }种
       *[no] 它不可能是密码，但能让{ $possible }种可能最多只剩{ $most }种
    }，{ $exact ->
        [yes] 平均还需猜{ $guesses }次
       *[no] 平均还需猜约{ $guesses }次
    }。
nothing-cracked = 还没有破解任何密码，暂时无从统计。
expectation =
    破解{ $codes ->
        [1] 一个密码
       *[other] { $codes }个密码
    }，{ $exact ->
        [yes] 完美发挥平均要猜{ $guesses }次
       *[no] 教练平均要猜约{ $guesses }次
    }。
account =
    { $fortune ->
        [good] 好运让你少猜{ $luck }次
        [bad] 运气不好让你多猜{ $luck }次
       *[even] 运气不好不坏
    }，{ $play ->
        [flawless] 你的选择没有损失
        [slight] 你的选择几乎没有损失
       *[costly] { $exact ->
            [yes] 你的选择导致多猜{ $cost }次
           *[no] 你的选择导致多猜约{ $cost }次
        }
    }，合起来{ $lost ->
        [yes] 是{ $counted }次：你猜的{ $guesses }次，加上为没破解的密码另计的1次
       *[no] 就是你猜的{ $guesses }次
    }。
unfinished = 正在猜的密码尚未计入。

why-ignored = { $played }不可能是密码：否则第{ $row }行（{ $digits }）的线索应是{ $would }，而不是{ $earned }。
why-nothing-new = 猜{ $played }得不到新信息：每种可能的密码都会给出同样的线索。
why-last-tries =
    机会不多了。猜{ $played }后，{ $possible }种可能的密码中有{ $low }种来得及破解；猜{ $best }后则{ $all ->
        [yes] 全都来得及
       *[no] 有{ $high }种
    }。
why-leaves-more =
    猜{ $played }后，{ $possible }种可能最多还会剩{ $most }种；{ $test ->
        [yes] { $best }虽然不可能是密码，猜它却
       *[no] 猜{ $best }则
    }{ $least ->
        [1] 只剩一种
       *[other] 最多只剩{ $least }种
    }。
why-slower =
    从{ $played }猜起，平均还需{ $exact ->
        [yes] { $slow }
       *[no] 约{ $slow }
    }次才能破解；{ $test ->
        [yes] { $best }虽然不可能是密码，却更能区分各种可能，只需{ $quick }次
       *[no] { $best }更能区分各种可能，只需{ $quick }次
    }。

best-is-only = 只有{ $best }符合所有线索。
best-may-win = { $best }符合所有线索，有1/{ $possible }的概率猜中。
best-narrows =
    { $fits ->
        [yes] { $best }符合所有线索，还能让{ $possible }种可能最多只剩{ $most }种。
       *[no] 猜{ $best }能让{ $possible }种可能最多只剩{ $most }种。
    }
