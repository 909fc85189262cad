### The kinds of mistake in 2048.

# $theme (Choice)
name =
    { $theme ->
        [corner] The corner
        [order] The order of tiles
        [joins] Missed joins
        [room] Room to move
       *[planning] Looking ahead
    }
