### The coach of Chute.

# The unit of the values that programs are given.
unit = drops
no-room = Every column is full, so any drop ends the run.
# $column (Number), $idea (Choice), $other (Number), $links (Number), $block (Number)
# Column 2: sets off a chain of 3 that makes 64, unlike column 1.
reason =
    Column { $column }: { $idea ->
        [only] no other column has room
        [join] joins to make { $block }, unlike column { $other }
        [chain] sets off a chain of { $links } that makes { $block }, unlike column { $other }
        [unburied] buries no smaller block, unlike column { $other }
        [room] leaves more room in its column than a drop in column { $other }
        [next] leaves more joins for the next block, the { $block }, than column { $other }
        [spared] spares the next block, the { $block }, from burying a smaller one, unlike column { $other }
        [near] lands in order on the { $block }, nearer its own size than in column { $other }
        [left] lands with no smaller block to its left, unlike column { $other }
        [waits] looks ahead, and waits for a better join than the one in column { $other }
       *[later] looks ahead, and leaves better places for the blocks to come than column { $other }
    }.

## Why a drop is poor. $played and $best are columns, $hand is the block dropped, and an $on of 0 is the floor.

# $played (Number), $best (Number)
overflow = Column { $played } is full, so dropping there ends the run; column { $best } still has room.
# $played (Number), $best (Number), $hand (Number), $fewer (Number), $more (Number), $made (Number)
missed-joins =
    In column { $played } the { $hand } { $fewer ->
        [0] joins nothing
        [1] joins only once
       *[other] sets off only { $fewer } joins
    }; in column { $best } it { $more ->
        [1] joins to make { $made }
       *[other] sets off a chain of { $more } that makes { $made }
    }.
# $played (Number), $best (Number), $hand (Number), $block (Number), $on (Number)
buries =
    In column { $played } the { $hand } buries the smaller { $block }; in column { $best } it lands { $on ->
        [0] on the floor
       *[other] on the { $on }
    } and buries nothing.
# $played (Number), $best (Number), $hand (Number), $room (Number)
fills =
    The { $hand } fills column { $played } to the top, so nothing more can go there; dropped in column { $best }, it leaves room for { $room } more.
# $played (Number), $best (Number), $next (Number), $fewer (Number), $more (Number)
spoils-next =
    After column { $played } the next block, the { $next }, { $fewer ->
        [0] has nothing to join
        [1] can join only once
       *[other] can set off only { $fewer } joins
    }; after column { $best } it can { $more ->
        [1] join at once
       *[other] set off a chain of { $more }
    }.
# $played (Number), $best (Number), $next (Number)
strands-next = After column { $played } the next block, the { $next }, must bury a smaller one; after column { $best } it need not.
# $played (Number), $best (Number), $hand (Number), $block (Number), $on (Number)
covers = In column { $played } the { $hand } covers the { $block }, which could take a larger block; in column { $best } it lands on the { $on }, nearer its own size.
# $played (Number), $best (Number), $hand (Number), $fewer (Number), $more (Number)
towers = The { $hand } leaves room for only { $fewer } more in column { $played }; dropped in column { $best }, it leaves room for { $more }.
# $played (Number), $best (Number), $hand (Number), $beside (Number)
backward = In column { $played } the { $hand } lands to the right of the smaller { $beside }, although joins drift left; column { $best } avoids that.
# $played (Number), $best (Number), $hand (Number), $on (Number)
hasty =
    Column { $played } joins at once, but leaves the blocks worse placed; column { $best } waits, and rests the { $hand } { $on ->
        [0] on the floor
       *[other] on the { $on }
    }.
# $played (Number), $best (Number)
later = Column { $played } does no harm at once, but column { $best } leaves better places for the blocks to come.
