you = Du
player = Spieler { $number }
challenger = Gegner
friend = Freund
level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
computer =
    { $level ->
        [easy] Computer (leicht)
        [medium] Computer (mittel)
       *[hard] Computer (schwer)
    }
numbered = { $name } { $number }

title = Freunde
seat-name = Name von Spieler { $number }
seat-kind = Wer Spieler { $number } ist
person = Mensch
any-computer = Computer
remove-seat = Spieler { $number } entfernen
add-seat = Spieler hinzufügen
dice = Würfel
our-dice = Am Bildschirm
real-dice = Echte Würfel
name-too-long = Der Name von Spieler { $number } ist zu lang. Erlaubt sind { $most } Zeichen.
name-taken = Zwei Spieler heißen { $name }. Ändere einen Namen, damit sich die Siege zuordnen lassen.
duel-the-computer = Gegen den Computer
duel-note = Ihr habt beide das gleiche Glück. Wer mehr Punkte holt, gewinnt.
level-note =
    { $level ->
        [easy] Ein Anfänger
        [medium] Spielt ordentlich
       *[hard] Spielt stark
    }
link-not-opened = Der Link ließ sich nicht öffnen.

set-a-code = Code vorgeben
set-a-code-note = Für Freunde zum Knacken
code-unfinished = Der Code braucht alle Stifte.
hand-over = Weitergeben
hand-over-note = Auf diesem Gerät
make-a-link = Link erstellen
make-a-link-note = Zum Verschicken
friends-code = Code von Freunden
code-of = Code von { $name }
own-code = Dein Code
you-set = Du hast diesen Code gewählt: { $code }.
no-answers = Öffne eine Antwort, dann erscheint sie hier.
code-is-set = Jemand hat dir einen Code vorgegeben. Kannst du ihn knacken?

standings = Punktestand
score-sheet = Punktezettel
turn =
    { $you ->
        [yes] Du bist dran.
       *[no] Du bist dran, { $name }.
    }
computer-is-playing = { $name } spielt.
did = { $name }: { $said }
skip = Vorspulen
skip-in-full = Den Zug des Computers vorspulen
try-again = Neuer Versuch
dare =
    { $mark ->
        [assisted] { $name } hat { $score } erreicht, mit Hilfe. Du hast das gleiche Glück: Schaffst du mehr?
        [practice] { $name } hat { $score } erreicht, als Übung. Du hast das gleiche Glück: Schaffst du mehr?
       *[none] { $name } hat { $score } erreicht. Du hast das gleiche Glück: Schaffst du mehr?
    }
computer-dares = { $name } hat das gleiche Glück wie du. Wer mehr Punkte holt, gewinnt.
chance-to-win = Siegchance
to-beat = Zu schlagen: { $score }
duel = Duell
at-this-point = { $name }, an derselben Stelle

wins =
    { $you ->
        [yes] Du gewinnst
       *[no] { $name } gewinnt
    }
tie =
    { $all ->
        [yes] Unentschieden
       *[no] Gleichstand: { $names }
    }
in-play = Läuft noch
mark =
    { $mark ->
        [practice] Übung
        [going] und spielt noch
        [left] gegangen
       *[assisted] mit Hilfe
    }
rematch = Revanche
own-link = Das ist dein eigener Link. Antworten, die du öffnest, erscheinen bei deinem Ergebnis.

played-best =
    { $you ->
        [yes] Vom Glück abgesehen hast du am besten entschieden.
       *[no] Vom Glück abgesehen hat { $name } am besten entschieden.
    }
played-alike = Niemand hat eindeutig am besten gespielt.
luckiest =
    { $you ->
        [yes] Du hattest das meiste Glück.
       *[no] { $name } hatte das meiste Glück.
    }
least-unlucky =
    { $you ->
        [yes] Du hattest am wenigsten Pech.
       *[no] { $name } hatte am wenigsten Pech.
    }
review-of = Analyse: { $name }
play-on-here = Hier weiterspielen

duel-with = Duell mit { $name }
scored =
    { $mark ->
        [practice] { $name }: { $score } (Übung)
        [assisted] { $name }: { $score } (mit Hilfe)
        [going] { $name }: { $score } (und spielt noch)
        [left] { $name }: { $score } (gegangen)
       *[none] { $name }: { $score }
    }
wins-heading = Siege am Tisch
wins-player = Spieler
wins-won = Siege
wins-played = Spiele
your-name = Dein Name (optional)
name-is-cut = Der Link enthält nur die ersten { $most } Zeichen.
whose-turn =
    { $you ->
        [yes] Du bist dran
       *[no] { $name } ist dran
    }
card-is-full = Der Zettel ist voll
no-verdict-yet = Bewertet wird erst, wenn das Spiel zu Ende ist.
parted = Die Spiele trennten sich bei Zug { $move }.
never-parted = Alle Züge waren gleich.
better-move = Besser
moves-alike = Beide waren etwa gleich gut.
show-parting = Diese Stellung ansehen
one-device = Ein Gerät
one-device-note = Herumreichen, auch mit Computern
by-link = Zug um Zug
by-link-note = Das Spiel im Chat weitergeben
by-link-form = Wer oben steht, beginnt hier. Nach jedem Zug schickt ein Tipp das Spiel weiter.
challenge = Freunde herausfordern
challenge-note =
    { $over ->
        [yes] Mit demselben Glück gegen deine Punkte
       *[no] Zu diesem Spiel, mit demselben Glück
    }
invitation =
    { $over ->
        [yes] Du bekommst dasselbe Glück. Schaffst du mehr?
       *[no] Spiel dasselbe Spiel, mit demselben Glück.
    }
players = Spieler
pace = { $name } bisher
result-kept = Das Ergebnis ist gespeichert. Die Rangliste siehst du am Ende.
send-turn = An { $name } senden
play-here = Hier spielen
waiting-for = { $name } ist dran. Schick das Spiel weiter und öffne den Link, der zurückkommt.
since = { $name } +{ $points }, { $box }
since-heading = Die letzten Züge
old-link = Dieser Link stammt von früher im Spiel. Hier ist der aktuelle Stand.
two-continuations = Dieses Spiel ging auf zwei verschiedene Arten weiter. Hier ist die aus dem Link; beide stehen unter „Deine Spiele“.
others-turn = Der Zug eines anderen lässt sich nicht zurücknehmen.
wins-so-far = Siege bisher: { LIST($wins, style: "commas") }
wins-of = { $name } ({ $wins })
challenge-daily = Zum heutigen Tagesspiel
