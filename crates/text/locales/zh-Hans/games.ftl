summary-2048 = 滑动方块，合并相同的数字，一路合成2048。
summary-chute = 投下数字方块，触发连锁合并。
summary-yahtzee = 五颗骰子，三次投掷，十三个格子。留还是掷，由你定。
summary-codebreak = 根据每次猜测得到的线索，推理出一排隐藏的颜色。
