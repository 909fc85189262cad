your-games = 你的对局
games-not-loaded = 已保存的对局加载失败，请重试。
language = 语言
automatic = 自动

description = 适合任何屏幕的小游戏，还有教练教你玩得更好。无需账号，没有广告，不做追踪。
tagline = 每款游戏都有教练教你玩得更好，离线也能玩。
play = 开始
learn = 学习
friends = 朋友
today = 今天
daily-note = 人人运气相同
how-to-play = 玩法
no-game = 还没有发布任何游戏。
promise = 无需账号，没有广告，不做追踪。一切都留在你的设备上。
only-here = 你的对局只保存在这个浏览器里，可能会被它删除。
install-or-export = 安装或导出

guide-title = { $game }怎么玩
guide-description = { $summary }规则说明，附示例讲解。
play-game = 来一局{ $game }
all-games = 全部游戏
site = 网站导航

marked = { $piece }（已标记）
piece-empty = 空
piece-red = 红色
piece-yellow = 黄色
piece-green = 绿色
piece-blue = 蓝色
piece-purple = 紫色
piece-orange = 橙色
piece-filled = 实心
piece-hollow = 空心

boot-no-webassembly = 这款游戏需要WebAssembly，但这个浏览器不支持或已将其关闭。
boot-too-old = 浏览器版本太旧，无法运行这款游戏，请更新。
boot-failed = 游戏无法启动：
try-the-chapter = 到“{ $title }”一章里试试
