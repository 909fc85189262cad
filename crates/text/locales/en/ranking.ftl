### The ranking of one seed.

title = Ranking
title-note = Paste results from a chat
paste-label = Paste a stretch of chat. Every result in it joins the ranking.
add = Add results
# $results (Number)
found =
    { $results ->
        [one] { $results } result was found, and checked by replaying it.
       *[other] { $results } results were found, and checked by replaying them.
    }
none-found = This text holds no result. A result is the link that Share sends once a game has ended.
# $name (Name)
# Another sentence follows, and says why.
left-out = A link was left out ({ $name }).
# $most (Number)
too-many = The text is over the limit of { $most } results.
not-kept = Storage is blocked or full, so the results could not be kept.
# One who gave no name.
nobody = A friend
# The sender of a ranking, who gave no name.
me = Me
# $name (Text)
own = { $name } (you)
# $rank (Number), $result (Name)
# A line of a shared ranking.
line = { $rank }. { $result }
compare = Compare
# $name (Name)
compare-with = Compare with { $name }
play = Play this game
share = Share the ranking
# $rank (Number), $results (Number)
place = Place { $rank } of { $results }
