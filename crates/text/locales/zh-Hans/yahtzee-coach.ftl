measure = 期望得分
unit = 分
amount =
    { $hedge ->
        [under] 不到{ $amount }分
        [about] 约{ $amount }分
       *[exact] { $amount }分
    }

roll-all =
    { $form ->
        [command] 五颗全部重掷
        [subject] 五颗全部重掷
       *[noun] 五颗全部重掷
    }
keep =
    { $form ->
        [command] 保留{ $dice }
        [subject] 保留{ $dice }
       *[noun] 保留{ $dice }
    }
score =
    { $form ->
        [command] { $box }格记{ $points }分
        [subject] 在{ $box }格记{ $points }分
       *[noun] 在{ $box }格记{ $points }分
    }

one-die =
    { $alone ->
        [yes] { $face }点
       *[no] 一个{ $face }点
    }
all-of-a-face =
    { $face ->
        [1] 所有1点
        [2] 所有2点
        [3] 所有3点
        [4] 所有4点
        [5] 所有5点
       *[6] 所有6点
    }
upper-goal =
    { $count ->
        [3] 至少三个
        [4] 至少四个
       *[5] 五个
    }{ $face ->
        [1] 1点
        [2] 2点
        [3] 3点
        [4] 4点
        [5] 5点
       *[6] 6点
    }
need =
    { $only ->
        [fullHouse] 你还需要{ $points }分：只有葫芦才行。
        [smallStraight] 你还需要{ $points }分：只有小顺才行。
        [largeStraight] 你还需要{ $points }分：只有大顺才行。
        [yahtzee] 你还需要{ $points }分：只有快艇才行。
        [yatzy] 你还需要{ $points }分：只有Yatzy才行。
       *[none] 你还需要{ $points }分。
    }
lower-goal =
    { $box ->
        [threeKind] 三条
        [fourKind] 四条
        [fullHouse] 葫芦
        [smallStraight] 小顺
        [largeStraight] 大顺
        [onePair] 一对
        [twoPairs] 两对
        [yatzy] Yatzy
       *[yahtzee] 快艇
    }

reason =
    { $move }：{ $purpose ->
        [bonus] 可得{ $gain }分奖励，
        [goal] 有{ $chance }的概率凑成{ $aim }，
        [mean] 争取在{ $aim }格拿到约{ $gain }分，
       *[none] {""}
    }{ $margin ->
        [opening] 从这里起完美发挥，平均得{ $points }分
        [only] 这是唯一的走法
        [level] 和“{ $other }”一样好
        [hair] 比“{ $other }”稍好一点
       *[ahead] 比“{ $other }”高{ $points }分
    }。
expectation = 完美发挥平均得{ $score }分。
account =
    { $over ->
        [yes] 这局的手气
       *[no] 到目前为止，手气
    }{ $luck ->
        [0] 不好不坏
       *[other] { $unlucky ->
            [yes] 让你少得{ $luck }分
           *[no] 让你多得{ $luck }分
        }
    }，你的选择{ $cost ->
        [0] { $flawless ->
            [yes] 没有损失
           *[no] 损失了不到1分
        }
       *[other] 损失了{ $cost }分
    }。

why-bonus =
    { $lost ->
        [yes] { $played }，上区奖励就无望了
       *[no] { $played }，拿到上区奖励的概率是{ $low }
    }；{ $earned ->
        [yes] { $best }则能直接拿到
       *[no] { $lost ->
            [yes] { $best }，还有{ $high }的概率拿到
           *[no] { $best }，概率则是{ $high }
        }
    }。
why-goal =
    { $none ->
        [yes] { $played }，本回合就放弃了{ $goal }
       *[no] { $played }，本回合凑成{ $goal }的概率是{ $low }
    }；{ $sure ->
        [yes] { $best }则能稳稳拿下
       *[no] { $none ->
            [yes] { $best }，则有{ $high }的概率凑成
           *[no] { $best }，概率则是{ $high }
        }
    }。
why-points =
    { $played }{ $flaw ->
        [box] 会用掉以后需要的格子
        [later] 会让以后丢分
       *[now] 会错失分数
    }：{ $mean ->
        [yes] 改为{ $best }，平均来看
       *[no] 改为{ $best }
    }，本回合{ $bonuses ->
        [yes] 算上奖励
       *[no] {""}
    }{ $first ->
        [more] 多得{ $now }分
        [less] 少得{ $now }分
       *[same] 得分相同
    }{ $then ->
        [more] { $first ->
            [less] ，但之后的回合能多得{ $later }分
           *[other] ，之后的回合还能多得{ $later }分
        }
        [less] ，之后的回合只少得{ $later }分
       *[same] {""}
    }。
