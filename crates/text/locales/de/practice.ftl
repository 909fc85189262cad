well-found = Gut gefunden.
try-another = Probier einen anderen Zug.
named = { $name }.
in-the-guide = In der Anleitung: { $theme }
actions = Aktionen für Lektionen und Rätsel
answer = Lösung
answer-in-full = Lösung zeigen
before = Vorher
before-in-full = Vorher: vor dem Zug
after = Nachher
after-in-full = Nachher: nach dem Zug
position-again = Die Stellung vor dem Zug.
skip = Auslassen
next = Weiter
finish = Fertig

lessons = Lektionen
start = Starten
lesson-count =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }
no-lessons = Kein Zug war teuer genug für eine Lektion.
lesson-done = Erledigt
kept-as-puzzles =
    { $count ->
        [one] { $count } Fehler ist als Rätsel gespeichert.
       *[other] { $count } Fehler sind als Rätsel gespeichert.
    }
lesson = Lektion { $number } von { $all }
lesson-task = Zug { $number } war: { $move }. Finde einen besseren.
other-secret = Der verborgene Code muss hier nicht der des Spiels sein.

puzzles = Rätsel
todays-puzzle = Tagesrätsel
todays-puzzle-note = Ein Zug ist gesucht
daily-puzzle = Rätsel, { $day }
own-puzzle = Rätsel { $number } von { $all }
setting = Der Coach stellt ein Rätsel…
find =
    { $mistake ->
        [yes] Finde einen guten Zug.
       *[no] Finde den besten Zug.
    }
daily-lead =
    { $tried ->
        [yes] Das Rätsel dieses Tages hast du schon versucht, also zählt es jetzt nicht.
       *[no] Dieses Tagesrätsel haben alle.
    }
from-your-game = Das ging in einem deiner analysierten Spiele schief.
seen-before = An diesem Rätsel bist du schon einmal gescheitert.
none-due = Keiner deiner Fehler ist fällig, daher kommt ein neues Rätsel.
no-more-due = Das war das letzte fällige, daher kommt ein neues Rätsel.
comes-back =
    { $days ->
        [1] Es kommt morgen wieder.
       *[other] Es kommt in { $days } Tagen wieder.
    }
learnt = Zweimal gelöst, es kommt also nicht wieder.
not-read = Deine Rätsel konnten nicht gelesen werden, weil dieser Browser den Speicher sperrt.
not-saved = Der Speicher ist gesperrt oder voll, deine Rätsel werden daher nicht gespeichert.
rating-change = Deine Wertung ist jetzt { $rating } ({ $change }).
rated-puzzle = Rätsel, Wertung { $rating }
not-rated = Dieses Rätsel hattest du schon, es ändert deine Wertung nicht.
shared-puzzle =
    TinyGames, { $game }, Rätsel vom { $day }: { $solved ->
        [yes] Ich hatte den besten Zug im ersten Versuch. Du auch?
       *[no] Ich bin reingefallen. Findest du den besten Zug?
    }
none-in-stock = Er hat kein solches Rätsel.
