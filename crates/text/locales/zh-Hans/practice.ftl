well-found = 好眼力。
try-another = 换一种走法试试。
named = { $name }。
in-the-guide = 玩法指南：{ $theme }
actions = 课程和谜题操作
answer = 答案
answer-in-full = 显示答案
before = 之前
before-in-full = 这一步之前
after = 之后
after-in-full = 这一步之后
position-again = 这一步之前的局面。
skip = 跳过
next = 下一题
finish = 完成

lessons = 课程
start = 开始
lesson-count = 共{ $count }课
no-lessons = 没有哪一步的损失大到需要上一课。
lesson-done = 已学
kept-as-puzzles = 已把{ $count }个失误存为谜题。
lesson = 第{ $number }课，共{ $all }课
lesson-task = 第{ $number }步选的是“{ $move }”。找出更好的走法。
other-secret = 这里的密码不一定和对局中的相同。

puzzles = 谜题
todays-puzzle = 每日谜题
todays-puzzle-note = 找出关键一步
daily-puzzle = { $day }的谜题
own-puzzle = 第{ $number }题，共{ $all }题
setting = 教练正在出题…
find =
    { $mistake ->
        [yes] 找出一种好的走法。
       *[no] 找出最佳走法。
    }
daily-lead =
    { $tried ->
        [yes] 你已经做过这一天的谜题，这次不计入。
       *[no] 这一天大家做的都是这道题。
    }
from-your-game = 在你复盘过的一局里，这一步走错了。
seen-before = 这道题你以前答错过。
none-due = 没有待复习的失误，来做一道新题吧。
no-more-due = 待复习的都做完了，来做一道新题吧。
comes-back =
    { $days ->
        [1] 这道题明天会再出现。
       *[other] 这道题{ $days }天后会再出现。
    }
learnt = 已解出两次，这道题不会再出现了。
not-read = 浏览器禁用了存储，无法读取你的谜题。
not-saved = 存储已被禁用或已满，你的谜题无法保存。
rating-change = 你的等级分现在是{ $rating }（{ $change }）。
rated-puzzle = 难度{ $rating }的谜题
not-rated = 这道题你做过，所以不影响等级分。
shared-puzzle =
    TinyGames { $game }谜题，{ $day }：{ $solved ->
        [yes] 我一次就找到了最佳走法，你呢？
       *[no] 我没做出来，你能找到最佳走法吗？
    }
none-in-stock = 没有这样的谜题。
