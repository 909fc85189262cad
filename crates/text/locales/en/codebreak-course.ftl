### The course of Codebreak.

# $chapter (Choice)
title =
    { $chapter ->
        [rules] A first code
        [reading] Reading a clue
        [ignored-clue] Every clue at once
        [opening] The opening
        [weak-guess] The guess that tells most
       *[test-guess] Testing before guessing
    }
# $chapter (Choice)
# It is shown beside the example, and in the guide. It has room for two sentences.
idea =
    { $chapter ->
        [rules] Guess a row of colours, and dots answer it: black for a peg in the right place, white for a right colour in a wrong place. They do not say which pegs.
        [reading] The dots together say how many pegs to use again, and the black ones how many to leave in place. A guess that does just that fits the clue.
        [ignored-clue] Before you check a row, pretend that it is the code, and score each earlier guess against it. If one would have earned another clue, the row cannot be right.
        [opening] A first guess is a question, so ask one that cuts the codes down whatever the answer. Use several colours, one of them twice: four of one colour can leave 625 codes.
        [weak-guess] Several codes may fit every clue, but some make better guesses. List them, and choose the one that earns the most different clues from the others.
       *[test-guess] When the codes left are much alike, trying them in turn is slow. Put the colours in doubt in one row: it cannot be the code, but its clue tells you which is.
    }
# $chapter (Choice)
# One sentence on the moves of the example, which is also the caption of its picture.
example =
    { $chapter ->
        [rules] Here the second guess has all three colours, and swapping two of them cracks the code.
        [reading] After one black and one white, the next row here leaves the first 1, moves the 2, and changes the rest.
        [ignored-clue] Here the first clue rules out 1 and 2, so the third row has neither, and it fits the second clue too.
        [opening] Here 1123 gets its worst clue, and still cuts 1296 codes to 276.
        [weak-guess] Here four codes fit, and 3155 earns a different clue from each, so the next guess is sure.
       *[test-guess] Here the code is 1541, 2541 or 3541, and the clue to 1266 tells which.
    }
# $term (Choice), $number (Number)
# What a stage asks for.
term =
    { $term ->
        [cracked] Crack the code.
        [left] Cut the possible codes down to { $number } or fewer.
        [latest] Make each guess fit the latest clue.
       *[fits] Make each guess fit every clue.
    }
