### The kinds of mistake in Chute. Its coach and the statistics both load this file.

# $theme (Choice)
name =
    { $theme ->
       *[room] Room in the well
    }
