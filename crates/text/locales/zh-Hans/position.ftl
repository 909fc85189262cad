ending-in-play = 还在进行的对局不能有结局。
too-high = 这里最大只能是{ $most }。
no-chance = 这一步不涉及随机结果。
