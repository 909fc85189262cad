### The kinds of mistake in Codebreak.

# $theme (Choice)
name =
    { $theme ->
        [opening] The first guess
        [ignored-clue] An ignored clue
        [nothing-new] A guess that tells nothing
        [weak-guess] A guess that tells little
        [test-guess] Testing before guessing
       *[last-tries] The last tries
    }
