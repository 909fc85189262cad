### The kinds of mistake in Codebreak. Its coach and the statistics both load this file.

# $theme (Choice)
name =
    { $theme ->
       *[weak-guess] A guess that tells little
    }
