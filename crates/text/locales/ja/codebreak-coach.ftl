measure = 予想回数の期待値
unit = 回
amount =
    { $hedge ->
        [under] { $amount }回未満
        [about] 約{ $amount }回
       *[exact] { $amount }回
    }
guess = { $digits }と予想
only-code = { $move }：すべての手がかりに合う唯一の暗号です。
short-of-tries =
    { $move }：残り回数はわずかですが、これなら候補{ $possible }通りのうち{ $cracked }通りを回数内に解読できます（{ $under ->
        [yes] { $chance }未満
       *[no] { $chance }
    }）。
decisive =
    { $fits ->
        [yes] { $move }：{ $possible }分の1の確率で当たり、外れても手がかりで暗号が確定します。
       *[no] { $move }：正解にはなりえませんが、その手がかりで候補{ $possible }通りをすべて見分けられます。
    }
narrows =
    { $move }：{ $fits ->
        [yes] 候補を{ $possible }通りから{ $most }通り以下に絞れます
       *[no] 正解にはなりえませんが、候補を{ $possible }通りから{ $most }通り以下に絞れます
    }。{ $exact ->
        [yes] 解読までは平均であと{ $guesses }回です
       *[no] 解読までは平均であと約{ $guesses }回です
    }。
nothing-cracked = 解読した暗号がないので、まだ集計できません。
expectation =
    { $codes ->
        [1] 暗号1問
       *[other] 暗号{ $codes }問
    }の解読は、{ $exact ->
        [yes] 最善プレイなら平均{ $guesses }回です
       *[no] コーチなら平均で約{ $guesses }回です
    }。
account =
    { $fortune ->
        [good] 幸運で{ $luck }回減り
        [bad] 不運で{ $luck }回増え
       *[even] 運による増減はなく
    }、{ $play ->
        [flawless] 選択による損はありませんでした
        [slight] 選択による損はほぼありませんでした
       *[costly] { $exact ->
            [yes] 選択で{ $cost }回損をしました
           *[no] 選択で約{ $cost }回損をしました
        }
    }。{ $lost ->
        [yes] その結果が{ $counted }回です（実際の予想{ $guesses }回と、解読できなかった暗号の分の1回）
       *[no] その結果が実際の{ $guesses }回です
    }。
unfinished = 挑戦中の暗号はまだ含まれていません。
why-ignored = { $played }は正解になりえません。もし正解なら、{ $row }行目（{ $digits }）の手がかりは「{ $earned }」ではなく「{ $would }」だったはずです。
why-nothing-new = { $played }では新しいことが何も分かりません。どの候補が正解でも、同じ手がかりになるからです。
why-last-tries =
    残り回数がわずかです。{ $played }では、回数内に解読できるのは候補{ $possible }通りのうち{ $low }通りです。{ $best }なら{ $all ->
        [yes] すべて
       *[no] { $high }通りを
    }解読できます。
why-leaves-more =
    { $played }では、手がかり次第で候補{ $possible }通りのうち{ $most }通りが残ります。{ $test ->
        [yes] { $best }は正解にはなりえませんが、
       *[no] { $best }なら
    }{ $least ->
        [1] 1通り
       *[other] { $least }通り以下
    }に絞れます。
why-slower =
    { $played }から始めると、解読まで平均であと{ $exact ->
        [yes] { $slow }
       *[no] 約{ $slow }
    }回かかります。{ $test ->
        [yes] { $best }は正解にはなりえませんが、候補をよりうまく絞れるので{ $quick }回で済みます
       *[no] { $best }なら候補をよりうまく絞れるので、{ $quick }回で済みます
    }。
best-is-only = すべての手がかりに合うのは{ $best }だけです。
best-may-win = { $best }はすべての手がかりに合い、{ $possible }分の1の確率で当たります。
best-narrows =
    { $fits ->
        [yes] { $best }はすべての手がかりに合い、候補を{ $possible }通りから{ $most }通り以下に絞れます。
       *[no] { $best }なら候補を{ $possible }通りから{ $most }通り以下に絞れます。
    }
