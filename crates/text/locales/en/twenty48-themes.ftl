### The kinds of mistake in 2048.

# $theme (Choice)
name =
    { $theme ->
        [corner] The corner
        [order] The order of tiles
        [joins] Missed joins
        [room] Room to move
        [pairs] Lining up pairs
       *[planning] Looking ahead
    }
# $theme (Choice)
# What to do about it. It follows a colon, and also stands alone, where the page gives it a capital.
tip =
    { $theme ->
        [corner] keep the largest tile in a corner
        [order] keep the tiles in order of size
        [joins] join tiles when you can
        [room] leave room for the new tile
        [pairs] line up equal tiles for the next slide
       *[planning] look one slide ahead
    }
