### The kinds of mistake in Codebreak.

# $theme (Choice)
name =
    { $theme ->
        [opening] The first guess
        [reading] Reading a clue
        [ignored-clue] An ignored clue
        [nothing-new] A guess that tells nothing
        [weak-guess] A guess that tells little
        [test-guess] Testing before guessing
       *[last-tries] The last tries
    }
# $theme (Choice)
# What to do about it. It follows a colon, and also stands alone, where the page gives it a capital.
tip =
    { $theme ->
        [opening] open with several colours, one of them twice
        [reading] guess a code that fits the latest clue
        [ignored-clue] guess a code that fits every clue
        [nothing-new] make each guess test something new
        [weak-guess] choose the guess that splits the possible codes best
        [test-guess] try a guess that cannot be right but tells more
       *[last-tries] when tries are short, play to finish in time
    }
