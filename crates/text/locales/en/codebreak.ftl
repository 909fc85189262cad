### Codebreak.

title = Codebreak

## Options and statistics

# $preset (Choice)
preset-name =
    { $preset ->
        [classic] Classic
        [one-code] One code
        [three-codes] Three codes
       *[expert] Expert
    }
# $preset (Choice)
preset-note =
    { $preset ->
        [classic] Until a code beats you
        [one-code] A quick game
        [three-codes] A short match
       *[expert] 5 pegs, 8 colours
    }
# $option (Choice)
option-label =
    { $option ->
        [pegs] Pegs
        [colours] Colours
        [tries] Tries
       *[codes] Codes (0: no limit)
    }
# $option (Choice), $value (Name)
# An item in a list of the options that differ from the defaults.
option-change =
    { $option ->
        [pegs] { $value } pegs
        [colours] { $value } colours
        [tries] { $value } tries
       *[codes] { $value }-code run
    }
figure-label = Guesses per code
# $codes (Number), $guesses (Number)
summary =
    { $codes ->
        [0] No code cracked.
        [one] { $codes } code cracked in { $guesses } { $guesses ->
            [one] guess
           *[other] guesses
        }.
       *[other] { $codes } codes cracked in { $guesses } { $guesses ->
            [one] guess
           *[other] guesses
        }.
    }

## Pegs

# $colour (Number)
# The terminal reads and shows the English names by their initials, so no two of those may share one.
colour =
    { $colour ->
        [1] Red
        [2] Yellow
        [3] Green
        [4] Blue
        [5] Purple
        [6] Orange
        [7] Teal
       *[8] Magenta
    }
# $colours (List)
# A row of pegs, read out by colour.
code = { LIST($colours, style: "spaces") }
# $colour (Name), $crossed (Flag)
peg =
    { $crossed ->
        [yes] { $colour } peg, crossed out
       *[no] { $colour } peg
    }
# $colour (Name), $crossed (Flag)
crossed =
    { $crossed ->
        [yes] { $colour } crossed out.
       *[no] { $colour } brought back.
    }
# $hole (Number)
hole-heading = Hole { $hole }
# $hole (Number), $content (Name)
# The content is a colour, or "empty".
hole = Hole { $hole }: { $content }
# $hole (Number), $colour (Name), $full (Flag)
placed =
    { $full ->
        [yes] Hole { $hole }: { $colour }, row full.
       *[no] Hole { $hole }: { $colour }.
    }
# $hole (Number), $content (Name)
picked = Hole { $hole }: { $content }, picked.
# $colour (Name), $hole (Number)
taken-out = { $colour } taken out of hole { $hole }.
# $code (Name)
copied = Copied { $code }.

## Refusals

# $pegs (Number), $given (Number)
wrong-length = A guess needs { $pegs } pegs, not { $given }.
# $colour (Number), $colours (Number)
no-such-colour = There is no colour { $colour }: this board has { $colours }.
# $colours (Number)
colour-range = The colours are 1 to { $colours }.
row-full = The row is full: check it, or take a peg out.
no-peg = There is no peg to take back.
# $missing (Number)
row-not-full =
    { $missing ->
        [one] The row is not full: place { $missing } more peg.
       *[other] The row is not full: place { $missing } more pegs.
    }

## Guesses and clues

# $black (Number), $white (Number)
clue = { $black } black, { $white } white
# $guess (Number), $clue (Name), $possible (Number)
guessed =
    { $possible ->
        [one] Guess { $guess }: { $clue }, { $possible } possible code.
       *[other] Guess { $guess }: { $clue }, { $possible } possible codes.
    }
# $guess (Number), $clue (Name), $code (Name)
guessed-last = Guess { $guess }: { $clue }, the code was { $code }.
# $guesses (Number), $points (Name)
cracked =
    { $guesses ->
        [one] Cracked in { $guesses } guess, for { $points }.
       *[other] Cracked in { $guesses } guesses, for { $points }.
    }
# $guess (Text), $clue (Name)
# An item in the list of the latest moves. The guess is the digits of its pegs.
logged = { $guess }: { $clue }
# $guess (Text)
logged-crack = { $guess }: cracked
# $code (Number)
dealt = Code { $code } is hidden.
# $black (Number), $white (Number)
clue-explained =
    { $black ->
        [0] { $white ->
            [0] None of those colours is in the code.
           *[other] { $white } of a right colour in a wrong place.
        }
       *[other] { $white ->
            [0] { $black } in the right place.
           *[other] { $black } in the right place, { $white } more in a wrong place.
        }
    }
# $tries (Number)
tries-left =
    { $tries ->
        [1] Last try!
       *[other] { $tries } tries left.
    }
fit-no-clue = There is no clue yet, so every code fits.
fit-no-row = Fill the row to test it against the first clue.
# $guess (Number)
# Guess 0 is the row being built.
fits =
    { $guess ->
        [0] Your row fits every earlier clue.
       *[other] Guess { $guess } fits every earlier clue.
    }
# $guess (Number), $clue (Number), $would (Name), $given (Name)
# Guess 0 is the row being built.
contradicts =
    { $guess ->
        [0] Your row contradicts clue { $clue }: it would give { $would }, not { $given }.
       *[other] Guess { $guess } contradicts clue { $clue }: it would give { $would }, not { $given }.
    }
# $possible (Number)
list-title =
    { $possible ->
        [one] { $possible } possible code
       *[other] { $possible } possible codes
    }
list-note = Each fits every clue so far. A digit is the one on a peg.
# $listed (Number)
list-cut = Only the first { $listed } are listed.

## The board

prompt-cracked = Well done! Press Next code, or just pick a colour.
prompt-check = Press Check to get your clue.
# $pegs (Number)
prompt-start = Pick { $pegs } colours to guess the hidden code. Colours can repeat.
verdict-lost = Out of tries
# $codes (Number)
verdict-won =
    { $codes ->
        [one] You cracked { $codes } code
       *[other] You cracked { $codes } codes
    }
check = Check
next-code = Next code
# $guesses (Number)
cracked-in =
    { $guesses ->
        [one] Cracked in { $guesses } guess
       *[other] Cracked in { $guesses } guesses
    }
# Stands under the number of codes that fit every clue.
possible = possible
# $possible (Number)
list-button =
    { $possible ->
        [one] { $possible } possible code: list
       *[other] { $possible } possible codes: list
    }
fit-button = Test my guess against the clues
# The upper line of that button.
fit-button-upper = Test
# The lower line of that button.
fit-button-lower = my guess
cross-out = Cross out colours
# The two lines of that button, each with room for about seven letters.
cross-out-upper = Cross
cross-out-lower = out
prompt-crossing = Pick the colours that you have ruled out. Then press Cross out again.
# $guess (Number), $code (Name), $clue (Name)
copy-guess = Copy guess { $guess }: { $code }, { $clue }
# $code (Name)
use-best = Use the best guess: { $code }
# Beside the code once the run is lost. Keep it very short.
answer = Answer
# Stands over the code's number.
code-heading = Code
# $number (Name)
code-numbered = Code { $number }
# $code (Number), $codes (Number), $narrow (Flag)
code-of =
    { $narrow ->
        [yes] { $code }/{ $codes }
       *[no] { $code } of { $codes }
    }
legend-black = right colour, right place
legend-black-short = right place
legend-white = right colour, wrong place

## The board as a table

# $code (Number), $used (Number), $tries (Number), $possible (Number)
caption =
    { $possible ->
        [one] Code { $code }, { $used } of { $tries } tries used, { $possible } possible code
       *[other] Code { $code }, { $used } of { $tries } tries used, { $possible } possible codes
    }
# $code (Number), $used (Number), $tries (Number)
caption-cracked = Code { $code }, { $used } of { $tries } tries used, cracked
clue-heading = Clue
# $guess (Number)
guess-heading = Guess { $guess }
secret-heading = The code
row-heading = Your row
# The clue beside the code itself.
no-clue = none
not-checked = not checked

## Tips for a newcomer
##
## Each stands in a small bubble on the board, so keep it short.

# $by-touch (Flag), $colours (Number)
tip-fill =
    { $by-touch ->
        [yes] Tap colours to fill the row.
       *[no] Press keys 1 to { $colours } to fill the row.
    }
# $by-touch (Flag)
tip-check =
    { $by-touch ->
        [yes] Tap Check to get a clue.
       *[no] Press Enter to get a clue.
    }
tip-clue = Black dot: right colour and place. White dot: right colour only.
tip-which = The dots do not say which pegs they mean.

## Help

rule-aim = Find the hidden row of colours before your tries run out. A colour may appear more than once.
rule-taps = Tap colours to fill the row, then Check. Tap a peg to take it out, an empty hole to fill it next, or an earlier guess to copy it.
rule-clues = Each filled black clue is a peg of the right colour in the right place. Each hollow white one is a right colour in a wrong place. They do not say which pegs.
rule-score = A cracked code pays 1, plus 1 for each try left, and the next is dealt. The run ends when a code outlasts your tries.
does-place = Place a colour
does-take-back = Take a peg back
does-check = Check, or go on to the next code
does-pick = Pick a hole
does-change = Change its colour
does-copy = Copy the last guess; again for the one before
does-list = List the possible codes
does-cross-out = Cross out colours
does-fit = Test whether the guess fits the clues
