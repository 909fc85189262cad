### The kinds of mistake in 2048. Its coach and the statistics both load this file.

# $theme (Choice)
name =
    { $theme ->
       *[room] Room to move
    }
