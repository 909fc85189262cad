### What every game's page needs: refusals, errors in records and options, and the words that screens share.

# $first (Name), $second (Name)
# Two whole sentences, one after the other.
sentences = { $first } { $second }
# What stands between the items of a plain list.
list-comma = {", "}

## Playing

game-over-refusal = The game is over: undo a move, or start a new one.
# $at-limit (Flag)
already-over =
    { $at-limit ->
        [yes] The game is over: it reached the limit of 1,000,000 moves.
       *[no] The game is over.
    }
nothing-to-undo = There is no move to undo.
nothing-to-redo = There is no move to redo.
# $score (Number)
undone = Move undone. Score { $score }.
# A heading: how the game ended.
move-limit = The limit of 1,000,000 moves is reached
# $verdict (Name), $score (Number)
# The verdict is a heading, such as "No moves left".
game-over = { $verdict }. Game over, score { $score }.
# $verdict (Name)
# A heading such as "No moves left", standing as a sentence.
verdict-sentence = { $verdict }.
# $given (Text)
not-a-move = "{ $given }" is not a move.

## Boards

# Tags a move that the coach would make. Keep it very short.
best = Best
# Tags the move that the player made. Keep it very short.
played = Played
# $points (Number)
gain = +{ $points }
# $points (Number)
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# $by-touch (Flag)
# The last of a newcomer's tips, in a small bubble on the board.
tip-coach =
    { $by-touch ->
        [yes] Not sure? Tap Hint to ask the coach.
       *[no] Not sure? Press ? to ask the coach.
    }
row-heading = Row
# $row (Number)
row = Row { $row }
# $column (Number)
column = Column { $column }
# A cell or a hole with nothing in it.
empty = empty

## Names of keys

key-arrows = Arrows
key-left-right = Left, Right
key-up-down = Up, Down
key-space = Space
key-enter = Enter
key-backspace = Backspace
# $first (Number), $last (Number)
key-digits = { $first } to { $last }

## Options

# $changes (List)
# The name of options that are no preset's, such as "rows 5, deal wide".
changed-options = { LIST($changes, style: "commas") }
# $given (Text), $game (Text), $known (List)
unknown-option = "{ $given }" is not an option of { $game }, which has { $known }.
# $least (Number), $most (Number), $given (Text)
bad-seed = The seed must be a whole number from { $least } to { $most }, not "{ $given }".
# $option (Text), $least (Number), $most (Number), $given (Text)
# The option is named as an address names it.
option-out-of-range = The option { $option } must be a whole number from { $least } to { $most }, not "{ $given }".
# $option (Text), $least (Number), $most (Number), $given (Text)
option-not-a-power = The option { $option } must be a power of two from { $least } to { $most }, not "{ $given }".
# $option (Text), $words (List), $given (Text)
option-not-a-word = The option { $option } must be { LIST($words, style: "or") }, not "{ $given }".

## Records

# $given (Text)
not-a-record = "{ $given }" is not a game record, which starts with "tg1.".
# $format (Number)
record-newer = The record is in format { $format }, which needs a newer release.
record-cut = The record is cut short: its end is missing.
# $how (Choice)
record-altered =
    { $how ->
        [options] The record has been altered or cut: it has too many options.
        [length] The record has been altered or cut: its moves do not match their count.
        [move] The record has been altered or cut: it holds something that is not a move.
        [seats] The record has been altered or cut: its seats do not make one game.
        [count] The record has been altered or cut: its move count is not a number.
        [trailing] The record has been altered or cut: other text follows its end.
       *[checksum] The record has been altered or cut: its checksum does not match.
    }
record-not-seeded = That game was entered by hand, so nobody else can be dealt the same.
record-too-long = The record has more moves than the limit of 1,000,000.
text-too-long = The text is over the limit of 10 MB, which is more than any record or link.
# $found (Text), $wanted (Text)
record-other-game = The record is of the game "{ $found }", not "{ $wanted }".
# Another sentence follows, and says which.
record-bad-option = The record has a bad option.
# $number (Number)
# Another sentence follows, and says why.
record-refused = Move { $number } of the record is not allowed.
impossible-chance = Its chance is impossible.
record-impossible = The record starts from an impossible position.
