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
