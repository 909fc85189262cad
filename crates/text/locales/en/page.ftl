### A game's page: all that stands around the board.

## Header

# $game (Name)
tab-title = { $game } · TinyGames
all-games = All games
# $assisted (Flag)
# The label of the score. It has room for about eight letters.
score =
    { $assisted ->
        [yes] Assisted
       *[no] Score
    }
game-controls = Game controls

## Toolbar

game-actions = Game actions
undo = Undo
redo = Redo
hint = Hint
new-game = New game
menu = Menu

## Playing

new-game-started = New game.
started-over = You started over. Your last game is kept.
go-back = Go back to it
help-warning = The coach's help or an undo marks a game as assisted. Its later points do not count for Best.
# Said to a screen reader after the warning above.
ask-again = Ask again to go on.
# $help (Choice)
help-anyway =
    { $help ->
        [hint] Show hint
        [watch] Watch anyway
       *[undo] Undo anyway
    }
plays-on-in-copy = Your result is kept, and this is a copy.
eviction-warning = Your games are only in this browser, which may delete them.
keep-safe = Keep them safe
latest-moves = Latest moves
no-moves-yet = Your moves will be listed here.

## The result

# $score (Number)
final-score = Game over. Score { $score }.
no-move-to-coach = The game is over: try Review.
play-again = Play again
todays-daily = Today's daily
# $game (Text)
next-daily = Next: { $game }
new-best = A new best!
# Stands over what the coach scores with the same dice or codes, which luck can put below the player. It has room for about twelve letters.
perfect-play = Coach's score
# Stands over a number of days.
streak = Day streak
first-result = Now you have a score to beat.
practice-result = A repeat does not count for Best.
# $before (Number)
# The score before any help.
assisted-result =
    { $before ->
        [0] You had help, so it does not count for Best.
       *[other] You had help, so only the first { $before } count for Best.
    }
# $best (Number)
old-best = Your old best was { $best }.
# $best (Number)
best-stands = Your best is { $best }.
# $beaten (Number), $games (Number)
beats-own-games =
    { $games ->
        [1] Better than your last game.
       *[other] Better than { $beaten } of your last { $games } games.
    }
# $games (Number), $mean (Number)
own-mean =
    { $games ->
        [1] Your last game made { $mean }.
       *[other] Your last { $games } games averaged { $mean }.
    }

## The coach

coach-is-thinking = The coach is thinking…
coach-is-playing = The coach is playing.
coach-is-reviewing = The coach is going through the game…
progress = The coach's progress
ranked-moves = Moves, best first
more = More
more-in-full = More moves
watch = Watch
watch-in-full = Watch the coach play
stop = Stop
speed = Speed
# $speed (Number)
speed-name =
    { $speed ->
        [0] Slow
        [1] Steady
        [2] Fast
       *[3] Flat out
    }

## Replays

# $moves (Number)
replay-opened =
    { $moves ->
        [one] Replay of { $moves } move.
       *[other] Replay of { $moves } moves.
    }
replay-prompt = A replay. Your own game is waiting.
# $position (Number), $length (Number)
after-move = After move { $position } of { $length }
# $position (Number)
back-to-move = Back to move { $position }.
replay-actions = Replay actions
position = Position
step-back = Back
# Has a replay play by itself.
play-replay = Play
step = Step
take-over = Take over
take-over-in-full = Take over from here
close-replay = Close the replay
over-here = The game is over here: go back a move or more first.
taken-over = You have taken over.
# Names a further go at a seed.
practice = Practice
from-a-replay = From a replay
back-to-your-game = Back to your game.
cancel-review = Cancel review
back-to-review = Back to the review.

## The menu

restart = Restart
how-to-play = How to play
watch-the-coach = Watch the coach
review-so-far = Review so far
settings = Settings for all games
language = Language
# In the list of languages: whichever the browser asks for.
automatic = Automatic
theme = Theme
# $theme (Choice)
theme-name =
    { $theme ->
        [light] Light
        [dark] Dark
       *[system] System
    }
# $setting (Choice)
switch-name =
    { $setting ->
        [sound] Sound
        [haptics] Vibration
        [motion] Reduce motion
        [grading] Grade my moves
        [arrows] Arrow buttons
       *[characters] Letter and digit keys
    }
# Stands under “Grade my moves”.
grading-note = Marks games as assisted

## A new game

choose-your-own = Your own options and seed
seed = Seed
random = Random
start = Start

## How to play

keys = Keys
worked-example = Learn from a worked example
undo-keys = Z or Ctrl+Z
redo-keys = Y or Ctrl+Y
pause-keys = Esc or P
start-over = Start over
pause = Pause

## Notices

dismiss = Dismiss
not-being-saved = Storage is blocked or full, so your games are not being saved.
played-in-another-tab = This game was also played in another tab. Both are kept, in Your games.
save-damaged = A saved game is damaged. It has been set aside, and your other games are safe.
save-newer = A game saved by a newer release has been left as it is. Reload to update.
no-such-game = That game is not stored in this browser. It may have been deleted, or played elsewhere.
# Another sentence follows, and says why.
address-ignored = Part of the address was ignored.
# $most (Number)
too-many-parts = Its query is over the limit of { $most } parts.
# Another sentence follows, and says why.
replay-not-opened = The replay could not be opened.
# Another sentence follows, and says why.
coach-could-not-answer = The coach could not answer.
coach-not-loaded = The coach could not be loaded. Please try again.
