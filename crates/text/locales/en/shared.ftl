### Words that both a game's page and Your games use.

close = Close
play = Play
resume = Resume
replay = Replay
review = Review
share = Share
export = Export
practise = Practise
your-games = Your games
# A heading: the highest score so far.
best = Best
# $practice (Flag), $day (Date)
daily-name =
    { $practice ->
        [yes] Practice, { $day }
       *[no] Daily, { $day }
    }
# Stands where there is no figure yet.
no-figure = –
# $share (Percent)
percent = { $share }

## When a page cannot go on

stopped = Something went wrong
stopped-advice = This page has stopped working. Reload it to go on from your last saved move.
reload = Reload
