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
# $theme (Choice)
# What to do about it. It follows a colon, and also stands alone, where the page gives it a capital.
tip =
    { $theme ->
        [upper-bonus] play for the upper bonus
        [straight] give a straight its best chance
        [full-house] give the full house its chance
        [of-a-kind] keep the dice that are alike
        [chance-box] save Chance for a turn that goes wrong
        [which-box] use up the box that will be missed least
       *[which-dice] keep the dice that suit the open boxes
    }
