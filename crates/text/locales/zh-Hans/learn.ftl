title = 学习
course = 课程
go-on =
    { $first ->
        [yes] 开始课程
       *[no] 继续
    }
stars = 星星：{ $stars }/{ $all }
worth-of-rules =
    只懂这些的脚本玩家{ $unit ->
        [drops] 在速战约能坚持{ $mean }步
        [guesses] 要猜{ $mean }次以上
       *[points] 约得{ $mean }分
    }。
worth-in-percent =
    加上这一招，脚本玩家{ $unit ->
        [drops] 在速战约能多坚持{ $gain }
       *[points] 得分约提高{ $gain }
    }。
worth-in-guesses = 加上这一招，脚本玩家每个密码约少猜{ $guesses }次。
worth-in-codes = 加上这一招，脚本玩家约每{ $codes }个密码少猜一次。
offer = 第一次玩？用一小章就能学会。
take-offer = 教教我
no-such-chapter = 没有名为“{ $name }”的章节。
no-such-theme = 没有主题为“{ $name }”的谜题。
not-saved = 存储被禁用或已满，你的星星和等级分无法保存。
rated-puzzles = 等级分谜题
rated-note =
    { $sure ->
        [yes] 你的等级分是{ $rating }
       *[no] 你的等级分约为{ $rating }
    }
unrated-note = 难度随你调整
mistakes = 你的失误
mistakes-note = { $due }道待复习
weakest = 最弱的主题
themes = 按主题练习
theme-note =
    { $tried ->
        [0] 还没练过
       *[other] { $tried }道中解出{ $solved }道
    }
no-level = 不用辅助完成一局，就能看到你的水平。
actions = 章节操作
setting = 教练正在摆放局面…
stage = 第{ $number }关，共{ $all }关
moves-left = 还剩{ $moves }步。
no-poor-move = 不要走出失误。
short = “{ $move }”之后，剩下的步数可能不够。
last-short = “{ $move }”用掉了最后一步，却没有达成目标。
lost = “{ $move }”之后，这一局可能会输。
taken-back = 这一步已撤回。
try-this = 试试“{ $move }”。
stage-done =
    { $stars ->
        [3] 完成，一步没错！
        [2] 完成，错了一次或用了一次提示。
       *[other] 完成。再来一次可以得到更多星星。
    }
chapter-done =
    { $whole ->
        [yes] 你学完了这一章。
       *[no] 这是最后一关，还有几关没有完成。
    }
its-puzzles = 本章谜题
next-chapter = 下一章
all-chapters = 全部章节
again = 再来
the-idea = 要点
