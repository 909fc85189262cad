### The kinds of mistake in __Title__.

# $theme (Choice)
name =
    { $theme ->
       *[low-card] A low card
    }
# $theme (Choice)
# What to do about it. It follows a colon.
tip =
    { $theme ->
       *[low-card] take the highest card
    }
