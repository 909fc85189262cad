### The kinds of mistake in __Title__. Its coach and the statistics both load this file.

# $theme (Choice)
name =
    { $theme ->
       *[low-card] A low card
    }
