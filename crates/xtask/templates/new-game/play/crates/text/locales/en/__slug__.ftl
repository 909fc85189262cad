### __Title__.

title = __Title__

## Options and statistics

# $preset (Choice)
preset-name =
    { $preset ->
        [classic] Classic
       *[wide] Wide
    }
# $preset (Choice)
preset-note =
    { $preset ->
        [classic] Three cards to choose from
       *[wide] Four cards to choose from
    }
# $option (Choice)
option-label =
    { $option ->
       *[cards] Cards
    }
# $option (Choice), $value (Name)
# An item in a list of the options that differ from the defaults.
option-change =
    { $option ->
       *[cards] cards { $value }
    }
figure-label = Average card
# $taken (Number)
summary =
    { $taken ->
        [one] { $taken } card taken.
       *[other] { $taken } cards taken.
    }

## Moves

# $place (Number)
card = Card { $place }
# $place (Number)
no-such-card = There is no card { $place }.
# $place (Number), $value (Number)
# The label of a card's button.
take = Take card { $place }, worth { $value }
# $place (Number), $value (Number)
# Spoken when an arrow key comes to a card.
lifted = Card { $place }, worth { $value }.
# $value (Number)
# Spoken after each move.
took = Took a card worth { $value }.

## The board

prompt = Take a card.
verdict = The last card is taken
# $taken (Number), $rounds (Number)
progress = Taken: { $taken } of { $rounds }
card-heading = Card
value-heading = Value

## Help

# $rounds (Number)
rule-take = Take a card and score its value. New cards follow, until you have taken { $rounds }.
does-take = Take the card in that place
does-lift = Lift a card
keys-take-lifted = Enter, Space
does-take-lifted = Take the lifted card
