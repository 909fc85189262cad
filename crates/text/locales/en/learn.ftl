### Learn: the door to a game's course and puzzles, and the chapters.

# It is also a button of the toolbar, with room for about eight letters.
title = Learn
course = Course
# $first (Flag)
# Stands over the name of the chapter to do next.
go-on =
    { $first ->
        [yes] Start the course
       *[no] Continue
    }
# $stars (Number), $all (Number)
stars = Stars: { $stars } of { $all }
# $unit (Choice), $mean (Number)
# What the first chapter is worth.
worth-of-rules =
    Scripted players who know only the rules { $unit ->
        [drops] last about { $mean } drops in Rush
        [guesses] need { $mean } guesses or more for a code
       *[points] score about { $mean }
    }.
# $unit (Choice), $gain (Percent)
worth-in-percent =
    Scripted players who add this idea { $unit ->
        [drops] last about { $gain } longer in Rush
       *[points] score about { $gain } more
    }.
# $guesses (Decimal)
worth-in-guesses = Scripted players who add this idea save about { $guesses } guesses a code.
# $codes (Number)
# The number is at least 2.
worth-in-codes = Scripted players who add this idea save a guess in about { $codes } codes.
offer = New to this game? A short chapter teaches it.
take-offer = Show me
# $name (Text)
no-such-chapter = There is no chapter called “{ $name }”.
# $name (Text)
no-such-theme = No puzzles have the theme “{ $name }”.
not-saved = Storage is blocked or full, so your stars and your rating are not being saved.
rated-puzzles = Rated puzzles
# $rating (Number), $sure (Flag)
rated-note =
    { $sure ->
        [yes] Your rating is { $rating }
       *[no] Your rating is about { $rating }
    }
unrated-note = They adapt to you
mistakes = Your mistakes
# $due (Number)
mistakes-note = { $due } due
weakest = Weakest theme
themes = Puzzles by theme
# $solved (Number), $tried (Number)
# Of the latest puzzles of one theme.
theme-note =
    { $tried ->
        [0] Not tried
       *[other] { $solved } of { $tried } solved
    }
no-level = Finish a game without help to see your level.
actions = Chapter actions
setting = The coach is setting up the board…
# $number (Number), $all (Number)
stage = Stage { $number } of { $all }
# $moves (Number)
moves-left =
    { $moves ->
        [one] { $moves } move left.
       *[other] { $moves } moves left.
    }
no-poor-move = Make no poor move.
# $move (Name)
short = After “{ $move }”, the moves left may not be enough.
# $move (Name)
last-short = “{ $move }” spends the last move, and the goal is missed.
# $move (Name)
lost = After “{ $move }”, the game can be lost.
taken-back = The move is taken back.
# $move (Name)
try-this = Try “{ $move }”.
# $stars (Number)
stage-done =
    { $stars ->
        [3] Done, without a slip!
        [2] Done, with one slip or hint.
       *[other] Done. Try it again for more stars.
    }
# $whole (Flag)
# The flag is whether every stage has been solved.
chapter-done =
    { $whole ->
        [yes] You have finished this chapter.
       *[no] That was the last stage. Some are still to be solved.
    }
its-puzzles = Its puzzles
next-chapter = Next chapter
all-chapters = All chapters
# A button of the toolbar, as is the next.
again = Again
the-idea = Idea
