### The day's games, and milestones.

title = Today
title-note = The same luck for all
unplayed = Not yet played
# $score (Number)
par-of = Par { $score }
# Stands under a number. Medium is a level of the computer.
par = Par (Medium)
par-note = Par is what the Medium computer scores with the same luck.
no-streak = Finish any one to start a streak.
# $days (Number)
streak-at-stake = Finish any one to keep your { $days }-day streak.
# $hours (Number), $minutes (Number)
next-day =
    { $hours ->
        [0] New games in { $minutes } min
       *[other] New games in { $hours } h { $minutes } min
    }
share = Share the day
# $day (Date)
shared-heading = TinyGames, { DATE($day, style: "year") }
# $puzzles (Number)
# Beside Learn: how many of the player's own mistakes are due as puzzles.
due = { $puzzles } due
milestones = Milestones
# $milestone (Name)
reached = A first: { $milestone }
# $day (Date)
reached-on = { DATE($day, style: "year") }
not-reached = Not yet
milestones-note = They count in a game with ready-made options, up to its first help.
# $kind (Choice), $number (Number)
milestone =
    { $kind ->
        [tile] The { $number } tile
        [chain] A chain of { $number }
        [drops] { $number } drops in one run
        [bonus] The upper bonus
        [yahtzee] Five alike
        [score] { $number } points
        [guesses] A code in { $number } guesses
       *[codes] { $number ->
            [1] A cracked code
           *[other] { $number } codes in one run
        }
    }
# $days (Number)
# How many dailies of one game are done.
finished =
    { $days ->
        [one] { $days } day finished
       *[other] { $days } days finished
    }
