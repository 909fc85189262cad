### The dialog of stored games, dailies, statistics, sharing, export and import; and the hub's dailies.

views = Views
game = Game
# $tab (Choice)
tab =
    { $tab ->
        [daily] Today
        [statistics] Statistics
        [data] Data
       *[games] Games
    }
open = Open
assisted = Assisted
unfinished = Unfinished
# $time (Time)
time = { $time }
# $day (Date)
short-date = { $day }
# $game (Name)
play-first = Play { $game }
# $first (Name), $second (Name)
# Two short labels on one line.
side-by-side = { $first } · { $second }
games-missing = This browser is blocking storage, so any older games are missing here and from exports.
pages-apart = From disk, Firefox keeps each page's games apart. A game's own are in the menu of its page.
# $game (Name)
import-on-its-page = From disk, Firefox keeps each page's games apart. Import this one on the page of { $game }.

## The list of games

no-games = No games yet
no-games-note = Every game is kept here from its first move, to resume, replay or review.
# $points (Number), $finished (Flag)
# For a screen reader.
points-and-state =
    { $finished ->
        [yes] Finished with { $points }
       *[no] Unfinished, at { $points }
    }
on-the-board = On the board
# $first (Number), $last (Number), $all (Number)
shown = { $first } to { $last } of { $all }
newer-games = Newer games
older-games = Older games
delete = Delete
keep = Keep
delete-question = Delete it, also from the statistics?
# $day (Date)
takes-day = That takes { DATE($day, style: "long") } out of your streak.
deleted = The game is deleted.
played-on-since = That game has been played on in another tab since, so it was not deleted.
not-deleted = The game could not be deleted: storage is blocked.

## Dailies

longest = Longest streak
daily-rules = Your first attempt gives the day's score, and later ones are practice. A day joins your streak when you finish any of its games that you played on that day.
# $day (Date)
month = { DATE($day, style: "month") }
# $day (Date)
weekday = { DATE($day, style: "weekday") }
month-before = Month before
month-after = Month after
on-the-day = On the day
on-another-day = Another day
# $day (Date), $to-come (Flag)
day-unplayed =
    { $to-come ->
        [yes] { DATE($day, style: "long") }: still to come
       *[no] { DATE($day, style: "long") }: not played
    }
# $day (Date)
day-unfinished = { DATE($day, style: "long") }: unfinished
# $day (Date)
day-done = { DATE($day, style: "long") }: done, with no score
# $day (Date), $on-the-day (Flag), $score (Number)
day-scored =
    { $on-the-day ->
        [yes] { DATE($day, style: "long") }: finished with { $score }
       *[no] { DATE($day, style: "long") }: finished on another day with { $score }
    }

## The hub

hub-continue = Continue
hub-in-play = Also in play
# $solved (Flag)
hub-puzzle-done =
    { $solved ->
        [yes] Solved
       *[no] Tried
    }
hub-under-way = Under way
hub-done = Done
# $days (Number)
hub-streak = { $days }-day streak

## Statistics

nothing-to-count = Nothing to count yet
nothing-to-count-note = Finish a game, and your scores are charted here.
options = Options
unassisted = Unassisted
played = Played
mean = Mean
what-assisted-means = A hint, an undo or watching the coach makes a game assisted. The points that it made before that still count for Best.
# $count (Number)
unfinished-count =
    { $count ->
        [one] { $count } unfinished game counts only for Best.
       *[other] { $count } unfinished games count only for Best.
    }
recent-scores = Recent scores
costliest-themes = What costs you most
# $games (Number)
themes-games =
    { $games ->
        [one] In the game that you have reviewed.
       *[other] In your last { $games } reviewed games.
    }
# $times (Number)
theme-cost =
    { $times ->
        [1] Once.
       *[other] { $times } times.
    }
tiles-reached = Tiles reached
tile = Tile
share-of-games = Share of games
your-puzzles = Your puzzles
# $due (Number), $all (Number)
puzzles-due =
    { $due ->
        [0] None is due today, of { $all } to learn.
        [one] { $due } is due today, of { $all } to learn.
       *[other] { $due } are due today, of { $all } to learn.
    }
highest-scores = Highest scores
score = Score
rank = Rank
begun = Begun
# $name (Name), $games (Number), $least (Name), $most (Name), $latest (Name)
chart =
    { $games ->
        [one] { $name } of { $games } game: { $latest }.
       *[other] { $name } of { $games } games, oldest first: from { $least } to { $most }, and { $latest } in the latest.
    }
# $name (Name)
as-table = { $name } as a table

## Export and import

back-up = Back up or move
# $games (Number)
file-holds =
    { $games ->
        [one] One file holds everything: { $games } game, with its statistics. Importing adds to what is here.
       *[other] One file holds everything: { $games } games, with their statistics. Importing adds to what is here.
    }
import = Import
# $games (Number)
exported =
    { $games ->
        [one] Exported { $games } game.
       *[other] Exported { $games } games.
    }
# $games (Number)
exported-in-part =
    { $games ->
        [one] Exported only { $games } game. Any older games are missing, because this browser is blocking storage.
       *[other] Exported only { $games } games. Any older games are missing, because this browser is blocking storage.
    }
# $files (Number)
# There are at least two.
in-files = They are in { $files } files: import each.
# $done (Number), $all (Number)
checking = Checking game { $done } of { $all }…
# $games (Number), $kinds (List)
added =
    { $games ->
        [0] No game was added.
        [one] Added { $games } game: { LIST($kinds, style: "commas") }.
       *[other] Added { $games } games: { LIST($kinds, style: "commas") }.
    }
# $count (Number), $game (Name)
of-game = { $count } of { $game }
# $games (Number)
brought-up-to-date =
    { $games ->
        [one] { $games } game was brought up to date.
       *[other] { $games } games were brought up to date.
    }
# $games (Number)
already-here =
    { $games ->
        [one] { $games } game was already here.
       *[other] { $games } games were already here.
    }
# $games (Number)
of-unknown-kind =
    { $games ->
        [one] { $games } game needs a newer release. It is kept, and exports include it.
       *[other] { $games } games need a newer release. They are kept, and exports include them.
    }
# $puzzles (Number)
puzzles-imported =
    { $puzzles ->
        [one] { $puzzles } puzzle was added or brought up to date.
       *[other] { $puzzles } puzzles were added or brought up to date.
    }
# $settings (Number)
settings-imported =
    { $settings ->
        [one] { $settings } setting was taken from the file.
       *[other] { $settings } settings were taken from the file.
    }
# $saves (Number)
unreadable =
    { $saves ->
        [one] { $saves } save is damaged or from a newer release. Nothing is erased: exports include it.
       *[other] { $saves } saves are damaged or from a newer release. Nothing is erased: exports include them.
    }
# Another sentence follows, and says why.
nothing-imported = Nothing was imported.
file-too-large = The file is over the limit of 200 MB, or of 2,000,000 values. No export is that large.
file-unread = The file could not be read.
file-empty = The file is empty.
file-cut = The file is cut short: its end is missing.
# $line (Number), $column (Number)
file-not-json = The file is not valid JSON, at line { $line }, column { $column }.
file-foreign = The file is not an export of TinyGames, which says "format": "tinygames".
# $format (Number)
file-newer = The file is in format { $format }, which needs a newer release.
# $detail (Text)
file-altered = The file has been altered ({ $detail }).
no-room = This browser's storage is blocked or full.
# $number (Number)
game-unusable = Game { $number } of the file cannot be used.
# $number (Number)
puzzle-unusable = Puzzle { $number } of the file cannot be used.
# $number (Number)
friend-unusable = Friend's game { $number } of the file cannot be used.
# $detail (Text)
game-altered = It has been altered ({ $detail }).
# $id (Text)
game-id = Its id, "{ $id }", is not letters, digits and hyphens.
# $most (Number)
game-forks = The file is over the limit of { $most } versions of one game.
# $field (Text)
game-field = Its field "{ $field }" is out of range.

## How safe storage is

keeping = Keeping them safe
only-here = Your games are on this device alone, and clearing the browser's data deletes them.
# $promised (Flag)
may-be-cleared =
    { $promised ->
        [yes] The browser has agreed not to do that to make room.
       *[no] The browser may do that by itself if it runs short of space.
    }
safari-deletes = Safari, and any browser on an iPhone or iPad, can delete them after 7 days of use without a visit here.
install-in-safari = An installed app is spared: choose Share, then Add to Home Screen or Add to Dock. It starts empty, so export here first and import there.
install-from-menu = If your browser's menu offers to install this site, that makes them safer.
install = Install
ask-to-keep = Ask it to keep them
will-keep = The browser will not clear your games to make room.
will-not-keep = The browser said no. It may agree once the site is installed or bookmarked.

## Links

open-link = Open a link or record
open-link-note = A challenge or replay from any copy of the site.
link-or-record = Link or record
paste-here = Paste it here
# Another sentence follows, and says why.
not-opened = That could not be opened.
link-empty = There is no link or record to open.
link-is-export = It is an export. Save it as a file, and press Import.
link-several = It holds several games. Paste one at a time.
# $game (Text)
unknown-game = This release has no game "{ $game }".
# $game (Name)
paste-on-its-page = This game is too long for a link. Paste it on the page of { $game }.

## Sharing

copy = Copy
send = Send
cannot-copy = This browser does not let the page copy. Copy the text below.
# $most (Number)
too-long-for-a-chat = With every move, a link would pass the { $most } characters that chats take. Send a file: your friend opens it with Import, in Your games.
save-as-file = Save the game as a file
links-on-disk = This copy runs from your disk, so a friend pastes the message onto any game's page.
# $game (Name), $day (Date), $practice (Flag)
shared-daily =
    { $practice ->
        [yes] { $game } daily, { DATE($day, style: "year") } (practice)
       *[no] { $game } daily, { DATE($day, style: "year") }
    }
# $score (Number), $finished (Flag), $assisted (Flag)
shared-score =
    { $finished ->
        [yes] { $assisted ->
            [yes] Score { $score } (assisted).
           *[no] Score { $score }.
        }
       *[no] { $assisted ->
            [yes] Score { $score } so far (assisted).
           *[no] Score { $score } so far.
        }
    }
# $game (Name), $kind (Name)
shared-entered = { $game }: { $kind }
# $entries (Number)
learning-imported =
    { $entries } { $entries ->
        [one] result from the course or the puzzles was
       *[other] results from the course and the puzzles were
    } added.
# $number (Number)
learning-unusable = Entry { $number } of the file's “learning” cannot be used.
copied = Copied. Paste it in a chat.
# Stands under a message that is shown without its link.
with-link = With a link to the game
links-and-files = Replay link and file
replay-link = Replay link
whole-message = The message, with its link
