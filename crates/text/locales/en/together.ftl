### Playing together: tables, duels and the computer.

## What a seat is called

# The only person at a table or in a duel, who gave no name.
you = You
# $number (Number)
player = Player { $number }
# $number (Number)
# The same, with room for three letters.
player-in-short = P{ $number }
# The one who sent a duel, and gave no name.
challenger = Challenger
# The one who took it up, as the challenger sees them.
friend = Your friend
# $level (Choice)
level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
# $level (Choice)
computer =
    { $level ->
        [easy] Easy computer
        [medium] Medium computer
       *[hard] Hard computer
    }
# $name (Name), $number (Number)
# Tells apart two seats of one name.
numbered = { $name } { $number }

## Choosing

title = Play together
# $turns (Flag)
title-note =
    { $turns ->
        [yes] Friends or the computer
       *[no] Against the computer
    }
at-one-table = At one table
# $number (Number)
seat-name = Name of player { $number }
# $number (Number)
seat-kind = Who player { $number } is
person = Person
any-computer = Computer
# $number (Number)
remove-seat = Remove player { $number }
add-seat = Add a player
dice = Dice
our-dice = On the screen
real-dice = Real dice
# $number (Number), $most (Number)
name-too-long = The name of player { $number } is too long. A name can have { $most } characters.
# $name (Text)
name-taken = Two players are called { $name }. Change one, so that their wins can be told apart.
duel-the-computer = A duel with the computer
duel-note = You both get the same luck, and the higher score wins.
# $level (Choice)
level-note =
    { $level ->
        [easy] A beginner
        [medium] A fair player
       *[hard] A strong player
    }
duel-a-friend = A duel with a friend
duel-a-friend-note = Finish any game, press Share, and send the link under “Challenge a friend”.
# Another sentence follows, and says why.
link-not-opened = The link could not be opened.

## Setting a code

set-a-code = Set a code
set-a-code-note = For a friend to crack
code-unfinished = The code needs every peg.
hand-over = Hand over
hand-over-note = On this device
make-a-link = Make a link
make-a-link-note = To send
friends-code = A friend's code
# $name (Text)
code-of = { $name }'s code
# One that the player has set for friends.
own-code = Your code
# $code (Name)
you-set = You set this code: { $code }.
no-answers = Open a friend's answer, and it is listed here.
code-is-set = A code has been set for you. Can you crack it?

## In play

standings = Standings
score-sheet = Score sheet
# $name (Name), $you (Flag)
turn =
    { $you ->
        [yes] Over to you.
       *[no] Over to you, { $name }.
    }
# $name (Name)
computer-is-playing = { $name } is playing.
# $name (Name), $said (Name)
# What a player has just done, in whole sentences.
did = { $name }: { $said }
skip = Skip
skip-in-full = Skip the computer's turn
try-again = Try again
# $name (Name), $score (Number), $mark (Choice)
dare =
    { $mark ->
        [assisted] { $name } scored { $score }, with help. You get the same luck: can you beat that?
        [practice] { $name } scored { $score }, in practice. You get the same luck: can you beat that?
       *[none] { $name } scored { $score }. You get the same luck: can you beat that?
    }
# $name (Name)
computer-dares = { $name } gets the same luck as you. The higher score wins.
chance-to-win = Chance to win
# $score (Number)
to-beat = { $score } to beat
duel = Duel
# $name (Name)
at-this-point = { $name }, at the same point

## The end

# $name (Name), $you (Flag)
wins =
    { $you ->
        [yes] You win
       *[no] { $name } wins
    }
# $names (List), $all (Flag)
tie =
    { $all ->
        [yes] It's a tie
       *[no] { $names } tie
    }
in-play = Still in play
# $mark (Choice)
# Stands after a score.
mark =
    { $mark ->
        [practice] practice
        [going] and still going
       *[assisted] assisted
    }
rematch = Rematch
send-back = Send back
answers = Friends with the same luck
own-link = This is your own link. Friends' answers that you open are listed with your result.
played-already = You have played this game already. Your friend's score is listed with your result.

## Comparing

# $name (Name), $you (Flag)
played-best =
    { $you ->
        [yes] You played best.
       *[no] { $name } played best.
    }
played-alike = Nobody played clearly best.
# $name (Name), $you (Flag)
luckiest =
    { $you ->
        [yes] You were the luckiest.
       *[no] { $name } was the luckiest.
    }
# $name (Name), $you (Flag)
least-unlucky =
    { $you ->
        [yes] You had the least bad luck.
       *[no] { $name } had the least bad luck.
    }
# $name (Name)
review-of = Review: { $name }
play-on-here = Play on here

## Stored games

# $players (Number)
# There are at least two.
table-of = Table of { $players }
# $name (Name)
duel-with = Duel with { $name }
# $name (Name), $score (Number), $mark (Choice)
scored =
    { $mark ->
        [practice] { $name }: { $score } (practice)
        [assisted] { $name }: { $score } (assisted)
        [going] { $name }: { $score } (and still going)
       *[none] { $name }: { $score }
    }
wins-heading = Wins at the table
wins-player = Player
wins-won = Won
wins-played = Played
your-name = Your name, if you like
# $most (Number)
name-is-cut = The link holds only the first { $most } characters.
