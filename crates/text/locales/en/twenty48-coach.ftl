### The coach of 2048.

# The unit of the values that programs are given. No screen shows it.
unit = safety points
# $direction (Choice)
# A slide, as the noun that another is compared with.
direction =
    { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
# $move (Name), $idea (Choice), $other (Name), $tile (Number), $half (Number), $risk (Percent)
# Slide left: keeps the 64 in a corner, unlike sliding up. For “room”, $tile is a number of cells, and is never 1.
reason =
    { $move }: { $idea ->
        [only] nothing else can slide
        [risk] leaves room to go on, but sliding { $other } ends the game { $risk } of the time
        [kept] keeps the { $tile } in a corner, unlike sliding { $other }
        [reached] puts the { $tile } in a corner, unlike sliding { $other }
        [edge] leaves the { $tile } on an edge, unlike sliding { $other }
        [anchored] keeps the { $tile } safe in its corner, but sliding { $other } may force it out
        [join] joins two { $half }s, unlike sliding { $other }
        [pair] lines up a pair of { $half }s for the next slide, unlike sliding { $other }
        [beside] leaves the { $half } in order beside the { $tile }, unlike sliding { $other }
        [unshut] leaves no { $tile } shut in by larger tiles, unlike sliding { $other }
        [room] joins more tiles than sliding { $other }, and leaves { $tile } cells free
        [order] keeps the tiles in better order of size than sliding { $other }
       *[later] looks ahead, to tiles that are easier to join than after sliding { $other }
    }.

## Why a slide is poor. $played and $best are directions.

# $played (Name), $risk (Percent), $best (Name), $risky (Flag), $least (Percent)
sudden-end =
    Sliding { $played } ends the game at once { $risk } of the time; { $risky ->
        [yes] sliding { $best } only { $least }.
       *[no] after sliding { $best } there is always another move.
    }
# $played (Name), $best (Name), $tile (Number), $was (Flag)
out-of-corner =
    { $was ->
        [yes] Sliding { $played } pulls the { $tile } out of its corner; sliding { $best } keeps it in a corner.
       *[no] Sliding { $played } leaves the { $tile } out of the corners; sliding { $best } puts it in one.
    }
# $played (Name), $best (Name), $tile (Number)
off-the-edge = Sliding { $played } leaves the { $tile } in the middle, in the way of other tiles; after sliding { $best } it is on an edge.
# $played (Name), $best (Name), $tile (Number), $chance (Percent)
forced-out = After sliding { $played }, the next slide must pull the { $tile } out of its corner { $chance } of the time; after sliding { $best } it can always stay.
# $played (Name), $best (Name), $half (Number), $tile (Number)
missed-join = Sliding { $played } passes up joining two { $half }s; sliding { $best } makes { $tile } of them.
# $played (Name), $best (Name), $half (Number)
missed-pair = Sliding { $played } leaves no two { $half }s ready to join; sliding { $best } lines a pair up for the next move.
# $played (Name), $best (Name), $tile (Number), $half (Number)
parted = Sliding { $played } leaves the { $half } away from the { $tile }; after sliding { $best } they are side by side, in order.
# $played (Name), $best (Name), $tile (Number)
shut-in = Sliding { $played } leaves one { $tile } shut in by larger tiles, where it is hard to join; sliding { $best } does not.
# $played (Name), $best (Name), $fewer (Number), $more (Number)
crowded =
    Sliding { $played } leaves { $fewer } { $fewer ->
        [one] cell
       *[other] cells
    } free; sliding { $best } joins more tiles and leaves { $more }.
# $played (Name), $best (Name)
disordered = Sliding { $played } leaves tiles out of order; after sliding { $best } they come nearer to running down in size from the corner.
# $played (Name), $best (Name)
later = Sliding { $played } does no harm at once, but sliding { $best } leaves the tiles easier to join over the next few moves.
# $tile (Number), $number (Number)
# Opens a review.
corner-lost = The { $tile } left its corner on move { $number }, and never got back.
# Likewise.
corner-ignored = The largest tile was seldom in a corner: pick one, and keep it there.
