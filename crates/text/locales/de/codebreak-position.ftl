too-many-guesses = Für einen Code gibt es nur { $tries } Versuche.
no-such-clue = Kein Code ergibt { $black } schwarz und { $white } weiß für den Versuch in Reihe { $row }.
contradiction = Die Hinweise in den Reihen { $rows } widersprechen sich: Kein Code passt zu allen.
play-after-crack = Reihe { $row } knackt den Code, danach folgt also kein Versuch mehr.
too-many-cracked =
    { $codes ->
        [one] Dieses Spiel endet, sobald { $codes } Code geknackt ist.
       *[other] Dieses Spiel endet, sobald { $codes } Codes geknackt sind.
    }
wrong-secret = Die Lösung muss ein Code dieses Bretts sein, der zu allen Hinweisen passt.
no-try-left = Kein Versuch ist mehr übrig, also ist das Spiel vorbei.
not-over = Der Code ist nicht geknackt und es sind Versuche übrig, also ist das Spiel nicht vorbei.
row-unfinished = Reihe { $row } braucht alle Stifte und beide Anzahlen.

guesses = Die Versuche. Schwarz heißt richtige Farbe am richtigen Platz, Weiß am falschen.
black = Schwarz
white = Weiß
peg-of = Reihe { $row }, Stift { $peg }
black-of = Reihe { $row }, schwarz
white-of = Reihe { $row }, weiß
new-clue = Der Versuch ist { $guess }. Wie viele sind am richtigen Platz (schwarz), wie viele am falschen (weiß)?
secret = Wähle den Code, ohne dass dein Gegenüber ihn sieht. Farben dürfen sich wiederholen.
secret-peg = Stift { $peg }
own-code = Code ausdenken
own-code-note = Der Coach knackt ihn
one-that-fits = Der gezeigte Code ist einer von { $possible }, die zu den Hinweisen passen.
think-of = Denk dir eine Reihe aus { $pegs } dieser Farben aus. Sie dürfen sich wiederholen.
coach-cracked =
    { $guesses ->
        [one] Der Coach hat ihn in { $guesses } Versuch geknackt
       *[other] Der Coach hat ihn in { $guesses } Versuchen geknackt
    }
coach-lost = Dein Code hat den Coach geschlagen
