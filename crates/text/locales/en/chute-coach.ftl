### The coach of Chute.

# The unit of the values that programs are given.
unit = drops
no-room = Every column is full, so any drop ends the run.
# $column (Number), $hand (Number), $effect (Choice), $links (Number), $block (Number)
# $margin (Choice), $other (Number)
# Column 2: a chain of 3 makes 64, and column 1 is about as good.
reason =
    Column { $column }: { $effect ->
        [joins] { $links ->
            [1] joins to make { $block }
           *[other] a chain of { $links } makes { $block }
        }
        [prepares] { $links ->
            [1] leaves a join for the next { $block }
           *[other] leaves a chain of { $links } for the next { $block }
        }
        [rests] rests the { $hand } on the { $block }
       *[floor] puts the { $hand } on the floor
    }{ $margin ->
        [only] , and no other column has room
        [level] , and column { $other } is about as good
       *[ahead] {""}
    }.
# $horizon (Number), $best (Percent), $second (Percent), $other (Number)
# Follows a reason that names no other column.
lead = The chance of lasting { $horizon } more drops is { $best }, against { $second } for column { $other }.
# $drops (Number)
# Follows the account. It is never 1.
expectation = In its own runs, the coach expects about { $drops } drops from this well.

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
