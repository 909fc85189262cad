### Entering a position, and following a game that is played elsewhere.

## The editor

set-up = Set up a position
set-up-note = Ask the coach about it
set-up-from-here = Edit this position
options = Options
score-so-far = Score, if you like
play-on = Play on
play-on-note = On this page
follow = Follow
follow-note = A game elsewhere
clear = Clear
# $row (Number), $column (Number)
cell = Row { $row }, column { $column }
# $given (Text)
not-a-tile = “{ $given }” is not a power of two: 2, 4, 8, 16 and so on.
# $given (Text)
not-a-number = “{ $given }” is not a whole number.
# $slot (Name), $given (Text)
not-here = { $slot } cannot be “{ $given }”.
already-over = This game is over, so there is nothing to play on from.

## The keypad

keypad = Keypad
blank = Blank
erase = Erase
cancel = Cancel
# $slot (Name), $value (Name)
# Said to a screen reader.
holds = { $slot }: { $value }.

## Games that were entered

from-a-position = From a position
following = Following a game
position-started = You are playing on from your position.
following-started = Make each move here too, and enter what happened.
shared-position = A position. Play on from it, or edit it.

## Changing an entry, which is one turn of a game that is followed

change-an-entry = Change an entry
# The same, in one word that it must contain.
mend = Change
entries-note = Pick one and enter it again. The later ones are kept.
# $number (Number), $moves (List)
listed = { $number }. { LIST($moves, style: "commas") }
# $entry (Name)
change = Change: { $entry }
# $number (Number)
changing = Changing entry { $number }. Any later ones are kept.
keep = Leave as it was
remove = Remove it
change-earlier = Change an earlier one
# $number (Number), $entry (Name)
# Another sentence follows, and says why.
does-not-fit = Entry { $number } ({ $entry }) does not fit.
later-entries-kept = Changed. The later entries are back.
finish-first = Finish this entry first, or undo it.
ask = Ask the coach
