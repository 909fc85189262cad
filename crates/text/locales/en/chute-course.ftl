### The course of Chute.

# $chapter (Choice)
title =
    { $chapter ->
        [rules] First drops
        [chains] Joins and chains
        [buried] Bury nothing
        [height] Room in every column
        [order] Ordering a column
       *[next-block] The next block
    }
# $chapter (Choice)
# It is shown beside the example, and in the guide. It has room for two sentences.
idea =
    { $chapter ->
        [rules] Drop the block in your hand into any column, and it joins an equal block under it or beside it. A drop into a full column ends the run.
        [chains] Each join frees a cell, and the new block may join again, under it or beside it. Look for the drop that sets off the longest chain.
        [buried] A block under a larger one is buried, and wastes its cell. If your block cannot join, drop it on a larger one or on the floor.
        [height] A full column takes no block, not even one that matches its top. Spread the blocks out, and leave the top cell for a block that joins.
        [order] Put a block on the nearest size above it, such as an 8 on a 16. The column is then ready to fold up, and your large tops stay free for large blocks.
       *[next-block] You can always see one block ahead, so place the two together. Leave the next one something to join, or somewhere to land without burying.
    }
# $chapter (Choice)
# One sentence on the moves of the example, which is also the caption of its picture.
example =
    { $chapter ->
        [rules] Here a 2 lands on a 2, and the 4 that they make joins the 4 beside it.
        [chains] Here the first 4 waits on the 8, and the second sets off a chain of five.
        [buried] Here the 16 goes on the 32, which leaves the 4 free for the next block to join.
        [height] Here the 8 would fill the first column, so it goes on the 128, where there is room.
        [order] Here the 8 goes on the 16, and that saves the 128 for the 64.
       *[next-block] Here the first 16 passes up a join and lands on the 32, so the second sets off a chain of four.
    }
# $term (Choice), $number (Number)
# What a stage asks for.
term =
    { $term ->
        [block] Join blocks to make { $number }.
        [chain] Set off a chain of { $number } or more joins with one drop.
        [joins] Make { $number } joins in all.
        [unfilled] Fill no column to the top.
       *[unburied] Bury no smaller block.
    }
# $case (Choice), $move (Name)
# The move has broken the stage's rule, or else a later one can be forced to.
breach =
    { $case ->
        [unfilled] “{ $move }” fills a column to the top.
        [forced-unfilled] After “{ $move }”, the blocks to come can force you to fill a column.
        [unburied] “{ $move }” joins nothing, and buries a smaller block.
       *[forced-unburied] After “{ $move }”, the blocks to come can force you to bury one.
    }
