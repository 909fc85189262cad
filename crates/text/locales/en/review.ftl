### Hints and reviews, in every game.

## Hints

margin-best = best
# $chance (Name)
chance-to-win = Chance to win: { $chance }
# $move (Name), $chance (Name), $usual (Name)
# The move that wins most often is not the one with the best mean score.
gamble = { $move }: { $chance } to win, against { $usual } by playing for points.
# $move (Name), $chance (Name)
slight-gamble = { $move }: { $chance } to win, a shade more than by playing for points.
margin-none = as good
margin-slight = nearly as good
# $more-is-worse (Flag), $amount (Name)
# What a move gives up against the best.
margin =
    { $more-is-worse ->
        [yes] +{ $amount }
       *[no] −{ $amount }
    }
# $measure (Name), $exact (Flag), $value (Name)
value =
    { $exact ->
        [yes] { $measure }: { $value }
       *[no] { $measure }: about { $value }
    }

## The report

ready = Review ready.
still-working = So far. The review is still at work.
# $number (Number), $tip (Name)
# Opens a review.
look-again = Look again at move { $number }: { $tip }.
# $level (Choice)
# How well a whole game was played.
verdict =
    { $level ->
        [flawless] Flawless play.
        [excellent] Excellent play.
        [strong] Strong play.
        [sound] Sound play, with room to improve.
        [uneven] Uneven play.
        [rough] A rough game, with much to learn from.
        [calm] No mistake, but little was at stake.
       *[none] There was no choice to make.
    }
# $good (Flag), $amount (Name)
fortune =
    { $good ->
        [yes] Good luck, worth { $amount }.
       *[no] Bad luck, worth { $amount }.
    }
fortune-even = Average luck.
by-grade = Decisions by grade
habits = Habits
# $kept (Number), $chances (Number)
# How often an idea was kept, of the times that it was at stake.
habit-kept = { $kept } of { $chances }
habit-next = Work on this next
# $measure (Name), $worst (Name), $best (Name)
range = { $measure }: { $worst } to { $best }
# $number (Number), $move (Name)
numbered-move = Move { $number }: { $move }
# $grade (Name), $cost (Name)
graded = { $grade }, cost { $cost }
try-again = Try again
as-table = The graph as a table
# $measure (Name), $value (Name), $every (Number)
table-caption =
    { $every ->
        [1] { $measure } at the start: { $value }.
       *[other] { $measure } at the start: { $value }. One decision in { $every } is listed.
    }
table-move = Move
table-grade = Grade
# $measure (Name)
table-after = { $measure } after
# $number (Number), $move (Name)
table-row = { $number }. { $move }

## One position

# $number (Number)
move-number = Move { $number }.
no-choice = No choice to make here.
# $move (Name)
was-best = { $move }: the best move.
# $move (Name), $graded (Name)
# It must not give the best move away.
was-graded = { $move }: { $graded }.
# $move (Name)
best-is = Best: { $move }.
# Stands over a reason that names the move.
here-is-best = Here is the best move.
# $measure (Name), $value (Name)
prospects = { $measure }: { $value }.
