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
# $theme (Choice)
# What to do about it. It follows a colon, and also stands alone, where the page gives it a capital.
tip =
    { $theme ->
        [buried] do not bury a smaller block
        [chains] take joins, and look for chains
        [height] keep room in every column
        [next-block] leave a good place for the next block
        [order] keep neighbouring blocks in order of size
       *[planning] think of the blocks to come
    }
