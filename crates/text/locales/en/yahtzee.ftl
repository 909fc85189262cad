### Yahtzee.

title = Yahtzee

## Options and statistics

# $preset (Choice)
preset-name =
    { $preset ->
        [house] House
        [yatzy] Yatzy
       *[official] Official
    }
# $preset (Choice)
preset-note =
    { $preset ->
        [house] Simple: no jokers
        [yatzy] Scandinavian: 15 boxes, with pairs
       *[official] Jokers and 100-point bonuses
    }
# $option (Choice)
option-label =
    { $option ->
       *[rules] Rules
    }
# $word (Choice)
option-word =
    { $word ->
        [house] house
        [yatzy] Yatzy
       *[official] official
    }
# $word (Choice)
# The same, as a choice in a form.
option-choice =
    { $word ->
        [house] House
        [yatzy] Yatzy
       *[official] Official
    }
# $option (Choice), $value (Name)
# An item in a list of the options that differ from the defaults.
option-change =
    { $option ->
       *[rules] { $value } rules
    }
figure-label = Bonus rate
# $upper (Number), $bonus (Flag)
summary =
    { $bonus ->
        [yes] { $upper } in the upper boxes, bonus made.
       *[no] { $upper } in the upper boxes, no bonus.
    }

## Refusals

not-rolled = Roll the dice first.
already-rolled = The dice are rolled: say which to keep.
no-roll-left = No roll is left: choose a box.
all-held = All five dice are held, so there is nothing to roll.
# $box (Name)
box-filled = The { $box } box is already filled.
# $box (Name)
joker-forced = This joker must go in { $box }, which is still open.
joker-goes-low = This joker must go in a lower box while one is open.

## The dice

roll = Roll
roll-again = Roll again
pick-a-box = Pick a box
# $rolls (Number)
rolls-left =
    { $rolls ->
        [one] { $rolls } roll left
       *[other] { $rolls } rolls left
    }
# $rolls (Number)
roll-button =
    { $rolls ->
        [one] Roll, { $rolls } roll left
       *[other] Roll, { $rolls } rolls left
    }
# $turn (Number), $turns (Number)
turn = Turn { $turn } of { $turns }
# $die (Number), $face (Number)
die-button =
    { $face ->
        [0] Die { $die }, not rolled
       *[other] Die { $die }, showing { $face }
    }
# $held (Flag), $die (Number), $face (Number)
toggled =
    { $held ->
        [yes] Held die { $die }, showing { $face }.
       *[no] Released die { $die }, showing { $face }.
    }
# $dice (List), $rolls (Number)
rolled =
    { $rolls ->
        [one] Rolled { LIST($dice, style: "commas") }, with { $rolls } roll left.
       *[other] Rolled { LIST($dice, style: "commas") }, with { $rolls } rolls left.
    }
# $dice (List)
# An item in the list of the latest moves.
logged-roll = Rolled { LIST($dice, style: "spaces") }
# Tags a die that the coach would hold. Keep it very short.
keep = Keep
# Tags a die that is held. Keep it very short.
held = Held
# Tags a die that was held, in a review. Keep it very short.
kept = Kept
# $key (Number)
key-hint = key { $key }
# $box (Name)
# The name of the box for five alike.
cheer-yahtzee = { $box }!
# $bonuses (Number), $points (Number)
cheer-bonus =
    { $bonuses ->
        [1] Bonus +{ $points }
       *[other] Bonuses +{ $points }
    }

## The card

# $box (Choice)
category =
    { $box ->
        [ones] Ones
        [twos] Twos
        [threes] Threes
        [fours] Fours
        [fives] Fives
        [sixes] Sixes
        [threeKind] Three of a kind
        [fourKind] Four of a kind
        [fullHouse] Full house
        [smallStraight] Small straight
        [largeStraight] Large straight
        [yahtzee] Yahtzee
        [onePair] One pair
        [twoPairs] Two pairs
        [yatzy] Yatzy
       *[chance] Chance
    }
# $box (Choice)
# What a lower box asks for or pays.
category-note =
    { $box ->
        [fullHouse] 3 + 2 pays 25
        [smallStraight] Run of 4 pays 30
        [largeStraight] Run of 5 pays 40
        [yahtzee] 5 alike pays 50
       *[other] Sum of all dice
    }
# $face (Number)
upper-note = Sum of { $face }s
tap-again = Tap again
joker = Joker
# $bonus (Number)
yahtzee-with-bonus = Yahtzee +{ $bonus }
# $box (Name), $state (Choice), $points (Name)
box-button =
    { $state ->
        [filled] Score { $box }, filled with { $points }
        [offered] Score { $box }, open, pays { $points }
       *[open] Score { $box }, open
    }
# $points (Number), $box (Name), $bonuses (Number), $bonus (Number), $second (Number), $over (Flag), $total (Number)
# Spoken when a box is filled. It can earn no bonus, one, or two.
scored =
    Scored { $points } in { $box }{ $bonuses ->
        [0] {""}
        [1] {" "}and a bonus of { $bonus }
       *[other] {" "}and a bonus of { $bonus } and a bonus of { $second }
    }{ $over ->
        [yes] .
       *[no] , total { $total }.
    }
upper = Upper
lower = Lower
bonus = Bonus
total = Total
# $upper (Number), $target (Number)
bonus-progress = { $upper }/{ $target }

## Prompts and verdicts

# $tapped (Flag), $points (Number), $box (Name)
prompt-confirm =
    { $tapped ->
        [yes] Tap again to score { $points } in { $box }.
       *[no] Press Enter to score { $points } in { $box }.
    }
# $box (Name)
prompt-joker-upper = A further Yahtzee is a joker: it must go in { $box } while that is open.
# $box (Name)
prompt-joker-lower = A joker! { $box } is filled, so pick any lower box, at full value.
prompt-joker-zero = A joker, but the lower boxes are full: it must go in an upper box, for 0.
prompt-over = The card is full.
prompt-start = Roll the dice to begin.
# $turn (Number), $turns (Number)
prompt-turn = Turn { $turn } of { $turns }. Roll the dice.
# $box (Name)
prompt-five-alike = Five alike! The { $box } box pays 50.
prompt-no-roll = No roll left. Pick a box to score.
prompt-all-held = All five are held. Pick a box, or release a die.
prompt-first-hold = Hold the dice that you like and roll again, or pick a box.
prompt-hold = Hold dice and roll again, or pick a box.
verdict-superb = A superb card
verdict-strong = A strong card
verdict-solid = A solid card
verdict-tough = A hard-fought card

## The board as a table

caption = Dice and score card
item-heading = Item
value-heading = Value
# $die (Number)
die-heading = Die { $die }
# $face (Number), $held (Flag)
die-state =
    { $face ->
        [0] not rolled
       *[other] { $held ->
            [yes] showing { $face }, held
           *[no] showing { $face }
        }
    }
# $state (Choice), $points (Name)
box-state =
    { $state ->
        [filled] filled with { $points }
        [offered] open, pays { $points }
       *[open] open
    }
upper-bonus = Upper bonus
# $points (Name), $upper (Number)
upper-bonus-state = { $points }, with { $upper } of 63
yahtzee-bonus = Yahtzee bonus

## Tips for a newcomer
##
## Each stands in a small bubble on the board, so keep it short.

# $by-touch (Flag)
tip-roll =
    { $by-touch ->
        [yes] Tap Roll to throw the dice.
       *[no] Press Space to throw the dice.
    }
# $by-touch (Flag)
tip-hold =
    { $by-touch ->
        [yes] Tap dice to hold them, then roll.
       *[no] Keys 1 to 5 hold dice. Space rolls.
    }
# $by-touch (Flag)
tip-score =
    { $by-touch ->
        [yes] Tap a box twice to score it.
       *[no] Arrows pick a box. Enter scores it.
    }
# $boxes (Number)
tip-boxes = Each box is used once. Fill all { $boxes }.

## Help

rule-turn = Each turn, roll five dice up to three times, holding any you like between rolls. Then fill one open box, even if it pays 0. The game ends when all 13 are full.
rule-upper = Ones to Sixes pay the sum of that face. Reach 63 in them, which is three of each, for a bonus of 35.
rule-lower = Three of a kind, Four of a kind and Chance pay the sum of all five dice. A full house (three and two) pays 25, a run of four 30, a run of five 40, and five alike, a Yahtzee, 50.
rule-house = House rules: five alike is also a full house.
rule-official = Official rules: once the Yahtzee box is filled, five alike is a joker, and earns 100 more if that box holds 50. It must go in its own upper box if that is open, else in any lower box at full value, else as a 0 above.
does-roll = Roll
does-hold = Hold or release a die
does-choose = Choose a box
does-score = Score the chosen box, or else roll
# $box (Name)
only-in-yatzy = Only Yatzy has the box { $box }.
# $box (Choice)
# What a lower box of Yatzy asks for or pays.
yatzy-note =
    { $box ->
        [onePair] Its sum
        [twoPairs] Sum of both pairs
        [threeKind] Sum of the three
        [fourKind] Sum of the four
        [smallStraight] 1 to 5 pays 15
        [largeStraight] 2 to 6 pays 20
        [fullHouse] 3 + 2: their sum
        [yahtzee] 5 alike pays 50
       *[other] Sum of all dice
    }
rule-yatzy = Yatzy has 15 boxes, and a bonus of 50. One pair, Two pairs, Three of a kind, Four of a kind and Full house pay the sum of the dice that make them. The straights are 1 to 5, for 15, and 2 to 6, for 20. There is no joker.
