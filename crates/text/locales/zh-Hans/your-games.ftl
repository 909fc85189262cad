views = 视图
game = 游戏
tab =
    { $tab ->
        [daily] 今天
        [statistics] 统计
        [data] 数据
       *[games] 对局
    }
open = 打开
assisted = 有辅助
unfinished = 未完成
time = { $time }
short-date = { $day }
play-first = 来一局{ $game }
side-by-side = { $first } · { $second }
games-missing = 浏览器禁用了存储，较早的对局不会出现在这里，也无法导出。
pages-apart = 从磁盘打开时，Firefox会分开保存各页面的对局。每款游戏的对局都在它自己页面的菜单里。
import-on-its-page = 从磁盘打开时，Firefox会分开保存各页面的对局。请到“{ $game }”的页面导入这一局。

no-games = 还没有对局
no-games-note = 每一局从第一步起就保存在这里，可以继续、回放或复盘。
points-and-state =
    { $finished ->
        [yes] 已完成，得{ $points }分
       *[no] 未完成，目前{ $points }分
    }
on-the-board = 当前对局
shown = 第{ $first }–{ $last }局，共{ $all }局
newer-games = 较新的对局
older-games = 较早的对局
delete = 删除
keep = 保留
delete-question = 删除这一局，并从统计中移除？
takes-day = { DATE($day, style: "long") }将不再计入你的连续天数。
deleted = 对局已删除。
played-on-since = 这一局后来在另一个标签页里接着玩过，所以没有删除。
not-deleted = 无法删除对局：存储已被禁用。

longest = 最长连续天数
daily-rules = 第一次尝试决定当天的分数，之后的都算练习。只要完成当天玩过的任意一局每日挑战，这一天就计入连续记录。
month = { DATE($day, style: "month") }
weekday = { DATE($day, style: "weekday") }
month-before = 上个月
month-after = 下个月
on-the-day = 当天完成
on-another-day = 非当天完成
day-unplayed =
    { $to-come ->
        [yes] { DATE($day, style: "long") }：还没到
       *[no] { DATE($day, style: "long") }：没玩过
    }
day-unfinished = { DATE($day, style: "long") }：未完成
day-done = { DATE($day, style: "long") }：已完成，不计分
day-scored =
    { $on-the-day ->
        [yes] { DATE($day, style: "long") }：已完成，得{ $score }分
       *[no] { DATE($day, style: "long") }：非当天完成，得{ $score }分
    }

hub-continue = 继续
hub-in-play = 其他进行中的对局
hub-puzzle-done =
    { $solved ->
        [yes] 已解出
       *[no] 已尝试
    }
hub-under-way = 进行中
hub-done = 已完成
hub-streak = 连续{ $days }天

nothing-to-count = 暂无统计
nothing-to-count-note = 完成一局后，这里会显示得分图表。
options = 选项
unassisted = 无辅助
played = 局数
mean = 平均分
what-assisted-means = 用过提示、撤销或观看教练演示的对局算作有辅助。在那之前的得分仍计入最高分。
unfinished-count = 有{ $count }局未完成，只计入最高分。
recent-scores = 近期得分
costliest-themes = 哪里损失最大
themes-games = 根据你最近复盘的{ $games }局。
theme-cost =
    { $times ->
        [1] 1次。
       *[other] { $times }次。
    }
tiles-reached = 达到的方块
tile = 方块
share-of-games = 对局占比
your-puzzles = 你的谜题
puzzles-due =
    { $due ->
        [0] 共有{ $all }道要学，今天没有待复习的。
       *[other] 共有{ $all }道要学，今天有{ $due }道待复习。
    }
highest-scores = 高分榜
score = 得分
rank = 名次
begun = 开始时间
chart =
    { $games ->
        [1] { $name }，共{ $games }局：{ $latest }。
       *[other] { $name }，共{ $games }局，按时间先后排列：最低{ $least }，最高{ $most }，最近一局{ $latest }。
    }
as-table = 以表格查看{ $name }

back-up = 备份或迁移
file-holds = 一个文件包含全部内容：{ $games }场对局及其统计。导入的内容会添加到现有数据中。
import = 导入
exported = 已导出{ $games }局。
exported-in-part = 只导出了{ $games }局。浏览器禁用了存储，较早的对局不在其中。
in-files = 分成了{ $files }个文件，请逐个导入。
checking = 正在检查第{ $done }局，共{ $all }局…
added =
    { $games ->
        [0] 没有新增对局。
       *[other] 新增{ $games }局：{ LIST($kinds, style: "commas") }。
    }
of-game = { $count }局{ $game }
brought-up-to-date = 已更新{ $games }局。
already-here = 有{ $games }局原本就在这里。
of-unknown-kind = 有{ $games }局需要更新的版本才能打开，现已保留，导出时也会包含。
puzzles-imported = 已新增或更新{ $puzzles }道谜题。
settings-imported = 采用了文件中的{ $settings }项设置。
unreadable = 有{ $saves }个存档已损坏或来自更新的版本。它们不会被清除，导出时也会包含。
nothing-imported = 没有导入任何内容。
file-too-large = 文件超过了200 MB或200万个值的上限。导出文件不会这么大。
file-unread = 无法读取文件。
file-empty = 文件是空的。
file-cut = 文件不完整：缺少结尾。
file-not-json = 文件不是有效的JSON，错误在第{ $line }行第{ $column }列。
file-foreign = 这不是TinyGames的导出文件，导出文件中应有"format": "tinygames"。
file-newer = 文件使用第{ $format }版格式，需要更新的版本才能打开。
file-altered = 文件被改动过（{ $detail }）。
no-room = 浏览器的存储已被禁用或已满。
game-unusable = 文件中的第{ $number }局无法使用。
puzzle-unusable = 文件中的第{ $number }道谜题无法使用。
friend-unusable = 文件中第{ $number }个朋友的对局无法使用。
game-altered = 它被改动过（{ $detail }）。
game-id = 它的id“{ $id }”应只含字母、数字和连字符。
game-forks = 文件中同一局的版本超过了{ $most }个的上限。
game-field = 它的“{ $field }”字段超出了范围。

keeping = 保管好对局
only-here = 你的对局只保存在这台设备上，清除浏览器数据就会把它们删除。
may-be-cleared =
    { $promised ->
        [yes] 浏览器已同意不会为腾出空间而清除。
       *[no] 空间不足时，浏览器也可能自行清除。
    }
safari-deletes = 在Safari以及iPhone或iPad的任何浏览器中，如果使用浏览器满7天都没访问本站，对局就可能被删除。
install-in-safari = 安装成应用就不受影响：点“共享”，再选“添加到主屏幕”或“添加到程序坞”。应用起初没有数据，请先在这里导出，再到应用里导入。
install-from-menu = 如果浏览器菜单里可以安装本站，安装后对局会更安全。
install = 安装
ask-to-keep = 请求浏览器保留
will-keep = 浏览器不会为腾出空间而清除你的对局。
will-not-keep = 浏览器拒绝了。安装本站或加入书签后，它也许会同意。

open-link = 打开链接或对局记录
open-link-note = 来自本站任何副本的挑战或回放都可以。
link-or-record = 链接或对局记录
paste-here = 粘贴到这里
not-opened = 无法打开。
link-empty = 没有可打开的链接或对局记录。
link-is-export = 这是导出的数据。请存成文件后再导入。
link-several = 其中有多局。请每次粘贴一局。
unknown-game = 当前版本没有“{ $game }”这款游戏。
paste-on-its-page = 这一局太长，放不进链接。请到“{ $game }”的页面粘贴。

copy = 复制
send = 发送
cannot-copy = 此浏览器不允许页面复制。请复制下面的文字。
too-long-for-a-chat = 包含每一步的链接会超过聊天软件{ $most }个字符的限制。请发送文件，朋友可在对局列表中导入打开。
save-as-file = 把对局存为文件
links-on-disk = 此副本从本地磁盘运行，朋友需要把消息粘贴到任一游戏页面上。
shared-daily =
    { $practice ->
        [yes] { $game }每日挑战，{ DATE($day, style: "year") }（练习）
       *[no] { $game }每日挑战，{ DATE($day, style: "year") }
    }
shared-score =
    { $finished ->
        [yes] { $assisted ->
            [yes] 得分{ $score }（有辅助）。
           *[no] 得分{ $score }。
        }
       *[no] { $assisted ->
            [yes] 目前得分{ $score }（有辅助）。
           *[no] 目前得分{ $score }。
        }
    }
shared-entered = { $game }：{ $kind }
learning-imported = 已添加{ $entries }条课程和谜题成绩。
learning-unusable = 文件中“learning”的第{ $number }条无法使用。
copied = 已复制，请粘贴到聊天中。
with-link = 附带对局链接
links-and-files = 回放链接和文件
replay-link = 回放链接
whole-message = 消息及其链接
