### A player's level: the mean result to expect of them.

# $unit (Choice), $value (Decimal), $margin (Decimal), $vowel (Flag), $wide (Flag), $low (Decimal), $high (Decimal)
# The first flag is whether the value starts with a vowel when it is read out in English. A wide range is lopsided, so it is given by its ends.
said =
    You play like { $vowel ->
        [yes] an
       *[no] a
    } { $unit ->
        [drops] { $value }-drop
        [guesses] { $value }-guess
       *[points] { $value }
    } player{ $wide ->
        [yes] {" "}so far, but it could be { $low } to { $high }
       *[no] , give or take { $margin }
    }.
heading = Level
working = Working out your level…
failed = The coach could not work out your level.
# $games (Number)
basis =
    { $games ->
        [1] It is the mean to expect of you, from the choices and the result of one game.
       *[other] It is the mean to expect of you, from the choices and the results of your last { $games } games.
    }
# $trend (Choice)
# The later half of the latest games, against the earlier.
trend =
    { $trend ->
        [better] You are improving, by more than luck explains.
        [worse] Your level has slipped, by more than luck explains.
       *[none] No change stands out from luck so far.
    }
