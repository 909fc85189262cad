title = Lernen
course = Kurs
go-on =
    { $first ->
        [yes] Kurs beginnen
       *[no] Weitermachen
    }
stars = Sterne: { $stars } von { $all }
worth-of-rules =
    Programmierte Spieler, die nur das wissen, { $unit ->
        [drops] überstehen im Sprint etwa { $mean } Würfe
        [guesses] brauchen { $mean } Versuche oder mehr
       *[points] holen etwa { $mean } Punkte
    }.
worth-in-percent =
    Programmierte Spieler { $unit ->
        [drops] überstehen damit im Sprint etwa { $gain } mehr Würfe
       *[points] holen damit etwa { $gain } mehr Punkte
    }.
worth-in-guesses = Programmierte Spieler sparen damit etwa { $guesses } Versuche pro Code.
worth-in-codes = Programmierte Spieler sparen damit etwa alle { $codes } Codes einen Versuch.
offer = Neu hier? Ein kurzes Kapitel erklärt das Spiel.
take-offer = Zeig es mir
no-such-chapter = Es gibt kein Kapitel „{ $name }“.
no-such-theme = Es gibt keine Rätsel zum Thema „{ $name }“.
not-saved = Der Speicher ist gesperrt oder voll, daher werden deine Sterne und deine Wertung nicht gespeichert.
rated-puzzles = Gewertete Rätsel
rated-note =
    { $sure ->
        [yes] Deine Wertung: { $rating }
       *[no] Deine Wertung: etwa { $rating }
    }
unrated-note = Sie passen sich dir an
mistakes = Deine Fehler
mistakes-note = { $due } fällig
weakest = Schwächstes Thema
themes = Rätsel nach Thema
theme-note =
    { $tried ->
        [0] Noch nicht versucht
       *[other] { $solved } von { $tried } gelöst
    }
no-level = Beende ein Spiel ohne Hilfe, um dein Niveau zu sehen.
actions = Aktionen im Kapitel
setting = Der Coach baut die Stellung auf…
stage = Stufe { $number } von { $all }
moves-left =
    Noch { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }.
no-poor-move = Mach keinen schwachen Zug.
short = Nach „{ $move }“ reichen die übrigen Züge womöglich nicht.
last-short = „{ $move }“ verbraucht den letzten Zug und verfehlt das Ziel.
lost = Nach „{ $move }“ kann das Spiel verloren gehen.
taken-back = Der Zug wird zurückgenommen.
try-this = Versuch „{ $move }“.
stage-done =
    { $stars ->
        [3] Geschafft, ohne Fehler!
        [2] Geschafft, mit einem Fehler oder Tipp.
       *[other] Geschafft. Versuch es noch einmal für mehr Sterne.
    }
chapter-done =
    { $whole ->
        [yes] Du hast dieses Kapitel abgeschlossen.
       *[no] Das war die letzte Stufe. Einige sind noch ungelöst.
    }
its-puzzles = Rätsel dazu
next-chapter = Nächstes Kapitel
all-chapters = Alle Kapitel
again = Nochmal
the-idea = Idee
