### The kinds of mistake in Chute.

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
