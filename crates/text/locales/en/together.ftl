### Playing together: tables, duels and the computer.

## What a seat is called

# The only person at a table or in a duel, who gave no name.
you = You
# $number (Number)
player = Player { $number }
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

# One of the three doors, beside Play and Learn.
title = Friends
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
duel-the-computer = Against the computer
duel-note = You both get the same luck, and the higher score wins.
# $level (Choice)
level-note =
    { $level ->
        [easy] A beginner
        [medium] A fair player
       *[hard] A strong player
    }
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
        [left] left
       *[assisted] assisted
    }
rematch = Rematch
own-link = This is your own link. Friends' answers that you open are listed with your result.

## Comparing

# $name (Name), $you (Flag)
played-best =
    { $you ->
        [yes] Luck aside, you decided best.
       *[no] Luck aside, { $name } decided best.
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

# $name (Name)
duel-with = Duel with { $name }
# $name (Name), $score (Number), $mark (Choice)
scored =
    { $mark ->
        [practice] { $name }: { $score } (practice)
        [assisted] { $name }: { $score } (assisted)
        [going] { $name }: { $score } (and still going)
        [left] { $name }: { $score } (left)
       *[none] { $name }: { $score }
    }
wins-heading = Wins at the table
wins-player = Player
wins-won = Won
wins-played = Played
your-name = Your name, if you like
# $most (Number)
name-is-cut = The link holds only the first { $most } characters.
# $name (Name), $you (Flag)
whose-turn =
    { $you ->
        [yes] Your turn
       *[no] { $name }'s turn
    }
# The end of a pad that has one player.
card-is-full = The card is full
no-verdict-yet = Nobody's play is judged until the game has ended.
# $move (Number)
parted = The games parted at move { $move }.
never-parted = Every move was the same.
# Tags one of two moves.
better-move = Better
moves-alike = The two were about as good.
show-parting = See that board
one-device = One device
one-device-note = Pass it round, with computers if you like
by-link = Turn by turn
by-link-note = Send the game round a chat
by-link-form = The first player starts here. After each turn, one tap sends the game on.
challenge = Challenge a friend
# $over (Flag)
challenge-note =
    { $over ->
        [yes] To beat your score, with the same luck
       *[no] To this game, with the same luck
    }
# $over (Flag)
# Ends a shared result. Its link follows.
invitation =
    { $over ->
        [yes] You get the same luck. Can you beat that?
       *[no] Play the same game, with the same luck.
    }
players = Players
# $name (Name)
# The label of a rival's score at the point that the player has reached. Keep it very short.
pace = { $name } so far
result-kept = Your friend's result is kept. You see the ranking when you finish.
# $name (Name)
send-turn = Send to { $name }
play-here = Play it here
# $name (Name)
waiting-for = It is { $name }'s turn. Send the game on, and open the link that comes back.
# $name (Name), $points (Number), $box (Name)
# What another player did in their last turn.
since = { $name } +{ $points }, { $box }
since-heading = The last turns
old-link = That link is from earlier in the game. This is how it stands now.
two-continuations = This game has gone on in two different ways. This is the link's, and both are kept in Your games.
others-turn = Another player's turn cannot be taken back.
# $wins (List)
# The games won among the same players.
wins-so-far = Wins so far: { LIST($wins, style: "commas") }
# $name (Name), $wins (Number)
# An item in that list.
wins-of = { $name } ({ $wins })
challenge-daily = To today's daily
