tab-title = { $game } · TinyGames
all-games = Alle Spiele
score =
    { $assisted ->
        [yes] Mit Hilfe
       *[no] Punkte
    }
game-controls = Spielsteuerung

game-actions = Spielaktionen
undo = Zurück
redo = Vor
hint = Tipp
new-game = Neues Spiel
menu = Menü

new-game-started = Neues Spiel.
started-over = Du hast neu begonnen. Dein letztes Spiel bleibt erhalten.
go-back = Dorthin zurück
help-warning = Mit Coach oder Zugrücknahme gilt das Spiel als „mit Hilfe“. Spätere Punkte zählen nicht für den Rekord.
ask-again = Drücke noch einmal, um fortzufahren.
help-anyway =
    { $help ->
        [hint] Tipp zeigen
        [watch] Trotzdem zusehen
       *[undo] Trotzdem zurück
    }
plays-on-in-copy = Dein Ergebnis bleibt erhalten, dies ist eine Kopie.
eviction-warning = Deine Spiele liegen nur in diesem Browser, und er kann sie löschen.
keep-safe = Spiele sichern
latest-moves = Letzte Züge
no-moves-yet = Hier erscheinen deine Züge.

final-score = Spiel vorbei. Punkte: { $score }.
no-move-to-coach = Das Spiel ist vorbei: Probier die Analyse.
play-again = Nochmal
todays-daily = Tagesspiel
next-daily = Weiter: { $game }
new-best = Neuer Rekord!
perfect-play = Coach
streak = Tagesserie
first-result = Jetzt hast du eine Marke, die es zu schlagen gilt.
practice-result = Wiederholungen zählen nicht als Rekord.
assisted-result =
    { $before ->
        [0] Du hattest Hilfe, daher zählt es nicht für den Rekord.
       *[other] Du hattest Hilfe, daher zählen nur die ersten { $before } für den Rekord.
    }
old-best = Dein alter Rekord war { $best }.
best-stands = Dein Rekord ist { $best }.
beats-own-games =
    { $games ->
        [1] Besser als dein letztes Spiel.
       *[other] Besser als { $beaten } deiner letzten { $games } Spiele.
    }
own-mean =
    { $games ->
        [1] Dein letztes Spiel brachte { $mean }.
       *[other] Deine letzten { $games } Spiele brachten im Schnitt { $mean }.
    }

coach-is-thinking = Der Coach überlegt…
coach-is-playing = Der Coach spielt.
coach-is-reviewing = Der Coach geht das Spiel durch…
progress = Fortschritt des Coachs
ranked-moves = Züge, der beste zuerst
more = Mehr
more-in-full = Mehr Züge
watch = Zusehen
watch-in-full = Dem Coach beim Spielen zusehen
stop = Stopp
speed = Tempo
speed-name =
    { $speed ->
        [0] Langsam
        [1] Normal
        [2] Schnell
       *[3] Vollgas
    }

replay-opened =
    { $moves ->
        [one] Replay mit { $moves } Zug.
       *[other] Replay mit { $moves } Zügen.
    }
replay-prompt = Ein Replay. Dein eigenes Spiel wartet.
after-move = Nach Zug { $position } von { $length }
back-to-move = Zurück zu Zug { $position }.
replay-actions = Replay-Aktionen
position = Stellung
step-back = Zurück
play-replay = Abspielen
step = Vor
take-over = Ab hier
take-over-in-full = Ab hier selbst spielen
close-replay = Replay schließen
over-here = Hier ist das Spiel vorbei: Geh erst mindestens einen Zug zurück.
taken-over = Jetzt spielst du.
practice = Übung
from-a-replay = Aus einem Replay
back-to-your-game = Zurück zu deinem Spiel.
cancel-review = Analyse abbrechen
back-to-review = Zurück zur Analyse.

restart = Neustart
how-to-play = Anleitung
watch-the-coach = Dem Coach zusehen
review-so-far = Analyse bis hier
settings = Einstellungen für alle Spiele
language = Sprache
automatic = Automatisch
theme = Design
theme-name =
    { $theme ->
        [light] Hell
        [dark] Dunkel
       *[system] System
    }
switch-name =
    { $setting ->
        [sound] Ton
        [haptics] Vibration
        [motion] Weniger Bewegung
        [grading] Meine Züge bewerten
        [arrows] Pfeiltasten am Bildschirm
       *[characters] Buchstaben- und Zifferntasten
    }
grading-note = Spiele gelten als „mit Hilfe“

choose-your-own = Eigene Optionen und Seed
seed = Seed
random = Zufällig
start = Starten

keys = Tasten
worked-example = An einem Beispiel lernen
undo-keys = Z oder Strg+Z
redo-keys = Y oder Strg+Y
pause-keys = Esc oder P
start-over = Neu beginnen
pause = Pause

dismiss = Ausblenden
not-being-saved = Der Speicher ist gesperrt oder voll, deine Spiele werden daher nicht gespeichert.
played-in-another-tab = Dieses Spiel wurde auch in einem anderen Tab gespielt. Du findest beide unter „Deine Spiele“.
save-damaged = Ein Spielstand ist beschädigt. Er wurde beiseitegelegt, deine anderen Spiele sind sicher.
save-newer = Ein Spielstand aus einer neueren Version bleibt unverändert. Lade die Seite neu, um sie zu aktualisieren.
no-such-game = Dieses Spiel ist in diesem Browser nicht gespeichert. Vielleicht wurde es gelöscht oder anderswo gespielt.
address-ignored = Ein Teil der Adresse wurde ignoriert.
too-many-parts = Ihre Abfrage überschreitet die Grenze von { $most } Teilen.
replay-not-opened = Das Replay ließ sich nicht öffnen.
coach-could-not-answer = Der Coach konnte nicht antworten.
coach-not-loaded = Der Coach konnte nicht geladen werden. Bitte versuch es noch einmal.
