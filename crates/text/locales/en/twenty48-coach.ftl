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
# $move (Name), $joins (Number), $made (Number), $free (Number), $corner (Choice), $largest (Number)
# $margin (Choice), $other (Name), $risk (Percent)
# Slide left: makes 8 and keeps the 64 in its corner; up is about as good.
reason =
    { $move }: { $joins ->
        [0] leaves { $free } { $free ->
            [one] cell
           *[other] cells
        } free
        [1] makes { $made }
       *[other] joins { $joins } pairs
    }{ $corner ->
        [made] {" "}in the corner
        [kept] {" "}and keeps the { $largest } in its corner
        [reached] {" "}and puts the { $largest } in a corner
       *[none] {""}
    }{ $margin ->
        [only] ; nothing else can slide
        [riskier] ; { $other } has a { $risk } chance of ending the game at once
        [level] ; { $other } is about as good
       *[ahead] {""}
    }.
# $horizon (Number), $best (Percent), $second (Percent), $other (Name)
# Follows a reason that names no other slide.
lead = The chance of lasting { $horizon } more moves is { $best }, against { $second } for { $other }.

## Why a slide is poor. $played and $best are directions.

# $played (Name), $risk (Percent), $best (Name), $risky (Flag), $least (Percent)
sudden-end =
    Sliding { $played } has a { $risk } chance of ending the game at once; { $risky ->
        [yes] sliding { $best } has only { $least }.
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
forced-out = After sliding { $played }, there is a { $chance } chance that your next slide must pull the { $tile } out of its corner; after sliding { $best } it can always stay.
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
later = Sliding { $played } does no harm at once, but sliding { $best } leaves the tiles easier to join over the next few moves.
