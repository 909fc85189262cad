title = Heute
title-note = Für alle dasselbe Glück
unplayed = Noch offen
par-of = Par { $score }
par = Par (Mittel)
par-note = Par ist, was der mittlere Computer mit demselben Glück schafft.
no-streak = Schaff eines davon, und deine Serie beginnt.
streak-at-stake = Schaff eines davon, damit deine Serie ({ $days }) hält.
next-day =
    { $hours ->
        [0] Neue Spiele in { $minutes } Min.
       *[other] Neue Spiele in { $hours } Std. { $minutes } Min.
    }
share = Den Tag teilen
shared-heading = TinyGames, { DATE($day, style: "year") }
due = { $puzzles } fällig
milestones = Meilensteine
reached = Zum ersten Mal: { $milestone }
reached-on = { DATE($day, style: "year") }
not-reached = Noch nicht
milestones-note = Sie zählen in Spielen mit vorgegebenen Optionen, bis zur ersten Hilfe.
milestone =
    { $kind ->
        [tile] Die Kachel { $number }
        [chain] Eine Kette aus { $number }
        [drops] { $number } Würfe in einer Runde
        [bonus] Der obere Bonus
        [yahtzee] Fünf gleiche
        [score] { $number } Punkte
        [guesses] Ein Code in { $number } Versuchen
       *[codes] { $number ->
            [1] Ein geknackter Code
           *[other] { $number } Codes in einer Runde
        }
    }
finished =
    { $days ->
        [one] { $days } Tag geschafft
       *[other] { $days } Tage geschafft
    }
