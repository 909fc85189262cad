### What can be wrong with a position of Codebreak, or a clue. Each sentence stands beside the rows at fault.

# $tries (Number)
# There are at least six.
too-many-guesses = A code has only { $tries } tries.
# $black (Number), $white (Number), $row (Number)
no-such-clue = No code gives { $black } black and { $white } white to the guess in row { $row }.
# $rows (List)
# The numbers of two rows or more.
contradiction = The clues in rows { $rows } contradict each other: no code fits them all.
# $row (Number)
play-after-crack = Row { $row } cracks the code, so play at that code ends there.
# $codes (Number)
too-many-cracked =
    { $codes ->
        [one] This run ends when { $codes } code is cracked.
       *[other] This run ends when { $codes } codes are cracked.
    }
wrong-secret = The secret must be a code of this board that fits every clue.
no-try-left = No try is left, so this run is over.
not-over = The code is not cracked and tries are left, so this run is not over.
# $row (Number)
row-unfinished = Row { $row } needs every peg, and both of its counts.

## Entering

guesses = The guesses. Black is the right colour in the right place, and white in the wrong place.
black = Black
white = White
# $row (Number), $peg (Number)
peg-of = Row { $row }, peg { $peg }
# $row (Number)
black-of = Row { $row }, black
# $row (Number)
white-of = Row { $row }, white
# $guess (Name)
new-clue = The guess is { $guess }. How many are in the right place (black), and how many in the wrong one (white)?
secret = Choose the code, out of your friend's sight. Colours may repeat.
# $peg (Number)
secret-peg = Peg { $peg }
own-code = Think of a code
own-code-note = The coach cracks it
# $possible (Number)
# There are at least two.
one-that-fits = The code shown is one of { $possible } that fit the clues.
# $pegs (Number)
# There are from three to five.
think-of = Think of a row of { $pegs } of these colours. They may repeat.
# $guesses (Number)
# A heading.
coach-cracked =
    { $guesses ->
        [one] The coach cracked it in { $guesses } guess
       *[other] The coach cracked it in { $guesses } guesses
    }
# A heading.
coach-lost = Your code beat the coach
