title = 计分本
title-note = 用于真实骰子，最多八人
prompt = { $turn }。点一格即可填写、修改或清除。
cell = { $name }：{ $box }
cell-state =
    { $filled ->
        [yes] { $cell }，{ $points }
       *[no] { $cell }，未填
    }
written = { $cell }。总分{ $total }。
joker = 掷出了五颗相同：百搭
clear = 清除此格
enter-dice = 输入骰子，以获得建议或复盘
back-to-pad = 计分本
review-turn = 复盘这一回合
review-game = 复盘这位玩家的整局
earlier = 将{ $name }前移
leaves = 离开
comes-back = 回来
seat-action = { $action }：{ $name }
players-note = 离开的人保留自己的一列，游戏不再等他。
done = 完成
undone = 已撤销上一次修改。
upper-sum = 上区（满63）
