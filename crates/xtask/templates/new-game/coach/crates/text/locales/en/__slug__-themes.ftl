### The kinds of mistake in __Title__.

# $theme (Choice)
name =
    { $theme ->
       *[low-card] A low card
    }
