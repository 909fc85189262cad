### The kinds of mistake in Yahtzee. Its coach and the statistics both load this file.

# $theme (Choice)
name =
    { $theme ->
       *[which-box] Choosing a box
    }
