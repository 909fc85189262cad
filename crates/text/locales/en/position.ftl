### What can be wrong with a position or a chance that a player enters, in any game.

ending-in-play = A game that goes on has no ending.
# $most (Number)
too-high = This may be at most { $most }.
no-chance = Chance has no say in this move.
