### The course of 2048.

# $chapter (Choice)
title =
    { $chapter ->
        [rules] First slides
        [corner] The corner
        [joins] Making room
        [order] Tiles in order
        [pairs] Lining up pairs
       *[planning] Looking ahead
    }
# $chapter (Choice)
# It is shown beside the example, and in the guide. It has room for two sentences.
idea =
    { $chapter ->
        [rules] Each slide moves every tile as far as it can go, and two equal tiles that meet become one. Then a new 2 or 4 appears.
        [corner] Your largest tile seldom joins, so it is a wall, and in a corner it is least in the way. Fill its row, because a full row cannot shift.
        [joins] Every slide adds a tile, and only a join takes one away. Among the slides that keep your corner, choose the one that joins the most.
        [order] Line your tiles up from the corner, each half the size of the one before. When the small end doubles, the whole line folds up.
        [pairs] A large tile is built from pairs, each made beside the next size up. Choose the slide that leaves equal tiles side by side, and the larger they are the better.
       *[planning] Two slides can look alike, and differ a move later. Play each in your head, and choose the one that still works wherever the new tile falls.
    }
# $chapter (Choice)
# One sentence on the moves of the example, which is also the caption of its picture.
example =
    { $chapter ->
        [rules] Here a slide down joins the 2s, and a slide left joins the 4s.
        [corner] Here the bottom row is full, so sliding right and then down never moves the 64.
        [joins] Here a slide left makes three joins at once, and the next one makes 32.
        [order] Here one more 16 folds the bottom row into 256.
        [pairs] Here a slide right joins nothing, but it lines up the 16s, and they lead to 64.
       *[planning] Here a slide left looks tidy, but after the new 2 every slide pulls the 256 from its corner.
    }
# $term (Choice), $number (Number)
# What a stage asks for.
term =
    { $term ->
        [tile] Join tiles to make { $number }.
        [free] Clear the board until it has { $number } empty cells.
        [side] Fill one side with tiles that halve, from { $number } down.
       *[still] Keep your { $number } in its corner.
    }
# $case (Choice), $move (Name), $number (Number)
# The move has broken the stage's rule, or else a later one can be forced to.
breach =
    { $case ->
        [broken] “{ $move }” pulls the { $number } out of its corner.
       *[forced] After “{ $move }”, new tiles can force the { $number } out of its corner.
    }
