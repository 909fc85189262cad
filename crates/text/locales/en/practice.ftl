### Lessons and puzzles: positions at which the player looks for a good move.

## Both

well-found = Well found.
# Follows a sentence on what was wrong with a try.
try-another = Try another move.
# $name (Name)
# The name of a lesson or a puzzle, standing as a sentence.
named = { $name }.
# $theme (Name)
# A link to the guide's paragraph on a kind of mistake.
in-the-guide = In the guide: { $theme }
actions = Lesson and puzzle actions
answer = Answer
answer-in-full = Show the answer
before = Before
before-in-full = Before the move
after = After
after-in-full = After the move
position-again = The position before the move.
skip = Skip
next = Next
finish = Finish

## A review's lessons

lessons = Lessons
start = Start
# $count (Number)
# Stands beside “Start”.
lesson-count =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
no-lessons = No move cost enough to make a lesson.
# Marks a lesson that has been gone through.
lesson-done = Done
# $count (Number)
kept-as-puzzles =
    { $count ->
        [one] { $count } mistake is kept as a puzzle.
       *[other] { $count } mistakes are kept as puzzles.
    }
# $number (Number), $all (Number)
lesson = Lesson { $number } of { $all }
# $number (Number), $move (Name)
lesson-task = At move { $number } the choice was “{ $move }”. Find a better move.
# Follows the task of a lesson whose game is still in play.
other-secret = The hidden code here need not be that of the game.

## Puzzles

puzzles = Puzzles
todays-puzzle = Daily puzzle
todays-puzzle-note = One move to find
# $day (Date)
daily-puzzle = Puzzle, { $day }
# $number (Number), $all (Number)
own-puzzle = Puzzle { $number } of { $all }
setting = The coach is setting a puzzle…
# $mistake (Flag)
# Whether the puzzle is a mistake from a game.
find =
    { $mistake ->
        [yes] Find a good move.
       *[no] Find the best move.
    }
# $tried (Flag)
daily-lead =
    { $tried ->
        [yes] You have had your go at this day's puzzle, so this one does not count.
       *[no] Everyone has this puzzle for the day.
    }
from-your-game = This went wrong in a game that you reviewed.
seen-before = You have missed this puzzle before.
none-due = None of your mistakes is due, so this is a fresh puzzle.
no-more-due = That was the last one due, so this is a fresh puzzle.
# $days (Number)
comes-back =
    { $days ->
        [1] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
learnt = Solved twice, so it will not come back.
not-read = Your puzzles could not be read, because this browser is blocking storage.
not-saved = Storage is blocked or full, so your puzzles are not being saved.
# $rating (Number), $change (Text)
# The change has its sign.
rating-change = Your rating is now { $rating } ({ $change }).
# $rating (Number)
rated-puzzle = Puzzle rated { $rating }
not-rated = You have had this one before, so it does not change your rating.
# $game (Name), $day (Date), $solved (Flag)
# What is sent of a daily puzzle. A link follows.
shared-puzzle =
    TinyGames { $game } puzzle, { $day }: { $solved ->
        [yes] I found the best move at my first try. Can you?
       *[no] this one got me. Can you find the best move?
    }
none-in-stock = It has no such puzzle.
