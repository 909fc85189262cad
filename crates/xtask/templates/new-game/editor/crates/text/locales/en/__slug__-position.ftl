### What can be wrong with a position of __Title__, or a deal. Each sentence stands beside the field at fault.

not-dealt = These cards could not have been dealt.
too-many-rounds = The game ends after its last round.
card-missing = Give every card.

## Entering

cards = The cards on offer
# $number (Number)
card = Card { $number }
