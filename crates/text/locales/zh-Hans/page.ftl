tab-title = { $game } · TinyGames
all-games = 全部游戏
score =
    { $assisted ->
        [yes] 有辅助
       *[no] 得分
    }
game-controls = 游戏控制

game-actions = 游戏操作
undo = 撤销
redo = 重做
hint = 提示
new-game = 新开一局
menu = 菜单

new-game-started = 新的一局开始了。
started-over = 已重新开始，上一局已保存。
go-back = 回到上一局
help-warning = 请教练帮忙或撤销，本局会标为“有辅助”，之后的得分不计入最高分。
ask-again = 再操作一次即可继续。
help-anyway =
    { $help ->
        [hint] 显示提示
        [watch] 仍要观看
       *[undo] 仍要撤销
    }
plays-on-in-copy = 你的成绩已保存，现在玩的是副本。
eviction-warning = 你的对局只保存在这个浏览器里，可能会被它删除。
keep-safe = 保管好对局
latest-moves = 最近几步
no-moves-yet = 你走的每一步会列在这里。

final-score = 游戏结束。得分{ $score }。
no-move-to-coach = 游戏已结束，试试“复盘”吧。
play-again = 再来一局
todays-daily = 今日挑战
next-daily = 下一款：{ $game }
new-best = 新纪录！
perfect-play = 教练得分
streak = 连续天数
first-result = 下次就来超越这个分数吧。
practice-result = 重玩不计入最高分。
assisted-result =
    { $before ->
        [0] 本局有辅助，不计入最高分。
       *[other] 本局有辅助，只有之前的{ $before }分计入最高分。
    }
old-best = 你之前的最高分是{ $best }。
best-stands = 你的最高分是{ $best }。
beats-own-games =
    { $games ->
        [1] 比你上一局更好。
       *[other] 超过了你最近{ $games }局中的{ $beaten }局。
    }
own-mean =
    { $games ->
        [1] 你上一局得了{ $mean }分。
       *[other] 你最近{ $games }局平均{ $mean }分。
    }

coach-is-thinking = 教练正在思考…
coach-is-playing = 教练正在演示。
coach-is-reviewing = 教练正在复盘…
progress = 教练的进度
ranked-moves = 走法，从好到差
more = 更多
more-in-full = 更多走法
watch = 观看
watch-in-full = 观看教练演示
stop = 停止
speed = 速度
speed-name =
    { $speed ->
        [0] 慢速
        [1] 中速
        [2] 快速
       *[3] 全速
    }

replay-opened = 回放，共{ $moves }步。
replay-prompt = 这是回放。你自己的对局还在等你。
after-move = 第{ $position }步之后，共{ $length }步
back-to-move = 已回到第{ $position }步。
replay-actions = 回放操作
position = 局面
step-back = 上一步
play-replay = 播放
step = 下一步
take-over = 接手
take-over-in-full = 从这里接手
close-replay = 关闭回放
over-here = 对局到这里已经结束，请先后退至少一步。
taken-over = 你已接手。
practice = 练习
from-a-replay = 来自回放
back-to-your-game = 已回到你的对局。
cancel-review = 取消复盘
back-to-review = 已回到复盘。

restart = 重新开始
how-to-play = 玩法
watch-the-coach = 观看教练演示
review-so-far = 复盘到当前
settings = 通用设置
language = 语言
automatic = 自动
theme = 主题
theme-name =
    { $theme ->
        [light] 浅色
        [dark] 深色
       *[system] 跟随系统
    }
switch-name =
    { $setting ->
        [sound] 音效
        [haptics] 振动
        [motion] 减弱动态效果
        [grading] 逐步点评
        [arrows] 方向按钮
       *[characters] 字母和数字快捷键
    }
grading-note = 对局会标为“有辅助”

choose-your-own = 自定义选项和种子
seed = 种子
random = 随机
start = 开始

keys = 按键
worked-example = 跟着示例学
undo-keys = Z或Ctrl+Z
redo-keys = Y或Ctrl+Y
pause-keys = Esc或P
start-over = 重新开始
pause = 暂停

dismiss = 知道了
not-being-saved = 存储已被禁用或已满，你的对局无法保存。
played-in-another-tab = 这一局在另一个标签页里也玩过。两份都已保存在“你的对局”中。
save-damaged = 有一个存档已损坏，已单独存放。你的其他对局不受影响。
save-newer = 有一局是由更新的版本保存的，已原样保留。刷新页面即可更新。
no-such-game = 这个浏览器里没有那一局。它可能已被删除，或是在别处玩的。
address-ignored = 网址中的部分内容已被忽略。
too-many-parts = 其查询部分超过了{ $most }项的上限。
replay-not-opened = 无法打开回放。
coach-could-not-answer = 教练没能给出答案。
coach-not-loaded = 教练加载失败，请重试。
