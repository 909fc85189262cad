### The kinds of mistake in Yahtzee.

# $theme (Choice)
name =
    { $theme ->
        [upper-bonus] The upper bonus
        [straight] Straights
        [full-house] The full house
        [of-a-kind] Dice of a kind
        [chance-box] Saving Chance
        [which-box] Choosing a box
       *[which-dice] Keeping and rolling
    }
