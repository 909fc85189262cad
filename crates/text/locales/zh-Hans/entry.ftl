set-up = 摆局面
set-up-note = 向教练请教
set-up-from-here = 编辑这个局面
options = 选项
score-so-far = 得分（选填）
play-on = 接着玩
play-on-note = 就在本页
follow = 跟随
follow-note = 别处的对局
clear = 清空
cell = 第{ $row }行第{ $column }列
not-a-tile = “{ $given }”不是2的幂（2、4、8、16等）。
not-a-number = “{ $given }”不是整数。
not-here = { $slot }不能是“{ $given }”。
already-over = 这局已经结束，没法接着玩了。

keypad = 小键盘
blank = 留空
erase = 删除
cancel = 取消
holds = { $slot }：{ $value }。

from-a-position = 从指定局面开始
following = 跟随对局
position-started = 你正从自己摆的局面接着玩。
following-started = 每一步都在这里照着走，并输入实际结果。
shared-position = 这是一个局面，可以接着玩，也可以编辑。
