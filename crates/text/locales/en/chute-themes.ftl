### The kinds of mistake in Chute. Its coach and the statistics both load this file.

# $theme (Choice)
name =
    { $theme ->
        [buried] Buried blocks
        [chains] Missed joins and chains
        [height] Tall columns
        [next-block] The next block
        [order] The order of blocks
       *[planning] Looking ahead
    }
