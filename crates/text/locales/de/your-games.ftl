views = Ansichten
game = Spiel
tab =
    { $tab ->
        [daily] Heute
        [statistics] Statistik
        [data] Daten
       *[games] Spiele
    }
open = Öffnen
assisted = Mit Hilfe
unfinished = Nicht beendet
time = { $time }
short-date = { $day }
play-first = { $game } spielen
side-by-side = { $first } · { $second }
games-missing = Dieser Browser sperrt den Speicher, daher fehlen ältere Spiele hier und in Exporten.
pages-apart = Bei lokalen Dateien speichert Firefox die Spiele jeder Seite getrennt. Du findest sie im Menü der jeweiligen Spielseite.
import-on-its-page = Bei lokalen Dateien speichert Firefox die Spiele jeder Seite getrennt. Importiere dieses auf der Seite von { $game }.

no-games = Noch keine Spiele
no-games-note = Jedes Spiel wird hier ab dem ersten Zug gespeichert, zum Fortsetzen, Ansehen oder Analysieren.
points-and-state =
    { $finished ->
        [yes] Beendet, { $points }
       *[no] Nicht beendet, bisher { $points }
    }
on-the-board = Auf dem Brett
shown = { $first } bis { $last } von { $all }
newer-games = Neuere Spiele
older-games = Ältere Spiele
delete = Löschen
keep = Behalten
delete-question = Löschen, auch aus der Statistik?
takes-day = Damit fehlt deiner Serie dieser Tag: { DATE($day, style: "long") }.
deleted = Das Spiel ist gelöscht.
played-on-since = Dieses Spiel wurde inzwischen in einem anderen Tab fortgesetzt und daher nicht gelöscht.
not-deleted = Das Spiel konnte nicht gelöscht werden: Der Speicher ist gesperrt.

longest = Längste Serie
daily-rules = Dein erster Versuch ergibt die Punkte des Tages, weitere sind Übung. Ein Tag zählt zur Serie, wenn du eines seiner Spiele beendest, das du an dem Tag gespielt hast.
month = { DATE($day, style: "month") }
weekday = { DATE($day, style: "weekday") }
month-before = Voriger Monat
month-after = Nächster Monat
on-the-day = Am selben Tag
on-another-day = An anderem Tag
day-unplayed =
    { $to-come ->
        [yes] { DATE($day, style: "long") }: kommt noch
       *[no] { DATE($day, style: "long") }: nicht gespielt
    }
day-unfinished = { DATE($day, style: "long") }: nicht beendet
day-done = { DATE($day, style: "long") }: erledigt, ohne Wertung
day-scored =
    { $on-the-day ->
        [yes] { DATE($day, style: "long") }: beendet, Endstand { $score }
       *[no] { DATE($day, style: "long") }: an einem anderen Tag beendet, Endstand { $score }
    }

hub-continue = Weiterspielen
hub-in-play = Auch angefangen
hub-puzzle-done =
    { $solved ->
        [yes] Gelöst
       *[no] Versucht
    }
hub-under-way = Läuft
hub-done = Erledigt
hub-streak = { $days }-Tage-Serie

nothing-to-count = Noch nichts zu zählen
nothing-to-count-note = Beende ein Spiel, dann siehst du hier deine Punkte im Diagramm.
options = Optionen
unassisted = Ohne Hilfe
played = Gespielt
mean = Schnitt
what-assisted-means = Nach einem Tipp, einer Zugrücknahme oder dem Zusehen beim Coach gilt ein Spiel als „mit Hilfe“. Die Punkte davor zählen weiter für den Rekord.
unfinished-count =
    { $count ->
        [one] { $count } nicht beendetes Spiel zählt nur für den Rekord.
       *[other] { $count } nicht beendete Spiele zählen nur für den Rekord.
    }
recent-scores = Letzte Ergebnisse
costliest-themes = Was dich am meisten kostet
themes-games =
    { $games ->
        [one] In deinem analysierten Spiel.
       *[other] In deinen letzten { $games } analysierten Spielen.
    }
theme-cost =
    { $times ->
        [1] Einmal.
       *[other] { $times }-mal.
    }
tiles-reached = Erreichte Kacheln
tile = Kachel
share-of-games = Anteil der Spiele
your-puzzles = Deine Rätsel
puzzles-due =
    { $due ->
        [0] Noch zu lernen: { $all }. Heute ist keines fällig.
        [one] Noch zu lernen: { $all }. Heute ist { $due } fällig.
       *[other] Noch zu lernen: { $all }. Heute sind { $due } fällig.
    }
highest-scores = Beste Ergebnisse
score = Punkte
rank = Platz
begun = Begonnen
chart =
    { $games ->
        [one] { $name } in { $games } Spiel: { $latest }.
       *[other] { $name } in { $games } Spielen, das älteste zuerst: zwischen { $least } und { $most }, zuletzt { $latest }.
    }
as-table = { $name } als Tabelle

back-up = Sichern oder übertragen
file-holds =
    { $games ->
        [one] Eine Datei enthält alles: { $games } Spiel samt Statistik. Ein Import ergänzt, was schon da ist.
       *[other] Eine Datei enthält alles: { $games } Spiele samt Statistik. Ein Import ergänzt, was schon da ist.
    }
import = Importieren
exported =
    { $games ->
        [one] { $games } Spiel exportiert.
       *[other] { $games } Spiele exportiert.
    }
exported-in-part =
    { $games ->
        [one] Nur { $games } Spiel exportiert. Ältere Spiele fehlen, weil dieser Browser den Speicher sperrt.
       *[other] Nur { $games } Spiele exportiert. Ältere Spiele fehlen, weil dieser Browser den Speicher sperrt.
    }
in-files = Sie sind auf { $files } Dateien verteilt: Importiere jede.
checking = Spiel { $done } von { $all } wird geprüft…
added =
    { $games ->
        [0] Kein Spiel wurde hinzugefügt.
        [one] { $games } Spiel hinzugefügt: { LIST($kinds, style: "commas") }.
       *[other] { $games } Spiele hinzugefügt: { LIST($kinds, style: "commas") }.
    }
of-game = { $count }-mal { $game }
brought-up-to-date =
    { $games ->
        [one] { $games } Spiel wurde aktualisiert.
       *[other] { $games } Spiele wurden aktualisiert.
    }
already-here =
    { $games ->
        [one] { $games } Spiel war schon da.
       *[other] { $games } Spiele waren schon da.
    }
of-unknown-kind =
    { $games ->
        [one] { $games } Spiel braucht eine neuere Version. Es bleibt erhalten und wird mit exportiert.
       *[other] { $games } Spiele brauchen eine neuere Version. Sie bleiben erhalten und werden mit exportiert.
    }
puzzles-imported =
    { $puzzles ->
        [one] { $puzzles } Rätsel wurde hinzugefügt oder aktualisiert.
       *[other] { $puzzles } Rätsel wurden hinzugefügt oder aktualisiert.
    }
settings-imported =
    { $settings ->
        [one] { $settings } Einstellung wurde übernommen.
       *[other] { $settings } Einstellungen wurden übernommen.
    }
unreadable =
    { $saves ->
        [one] { $saves } Spielstand ist beschädigt oder aus einer neueren Version. Nichts wird gelöscht: Exporte enthalten ihn.
       *[other] { $saves } Spielstände sind beschädigt oder aus einer neueren Version. Nichts wird gelöscht: Exporte enthalten sie.
    }
nothing-imported = Es wurde nichts importiert.
file-too-large = Die Datei überschreitet die Grenze von 200 MB oder 2.000.000 Werten. So groß ist kein Export.
file-unread = Die Datei konnte nicht gelesen werden.
file-empty = Die Datei ist leer.
file-cut = Die Datei ist abgeschnitten: Das Ende fehlt.
file-not-json = Die Datei ist kein gültiges JSON (Zeile { $line }, Spalte { $column }).
file-foreign = Die Datei ist kein Export von TinyGames, denn darin stünde "format": "tinygames".
file-newer = Die Datei hat das Format { $format }, das eine neuere Version braucht.
file-altered = Die Datei wurde verändert ({ $detail }).
no-room = Der Speicher dieses Browsers ist gesperrt oder voll.
game-unusable = Spiel { $number } der Datei ist unbrauchbar.
puzzle-unusable = Rätsel { $number } der Datei ist unbrauchbar.
friend-unusable = Freundesspiel { $number } der Datei ist nicht verwendbar.
game-altered = Es wurde verändert ({ $detail }).
game-id = Seine ID „{ $id }“ besteht nicht nur aus Buchstaben, Ziffern und Bindestrichen.
game-forks = Die Datei überschreitet die Grenze von { $most } Fassungen eines Spiels.
game-field = Sein Feld „{ $field }“ liegt außerhalb des gültigen Bereichs.

keeping = Sicher aufbewahren
only-here = Deine Spiele liegen nur auf diesem Gerät. Werden die Browserdaten gelöscht, sind sie weg.
may-be-cleared =
    { $promised ->
        [yes] Der Browser hat zugesagt, sie nicht aus Platzmangel zu löschen.
       *[no] Der Browser kann sie von selbst löschen, wenn der Platz knapp wird.
    }
safari-deletes = Safari und jeder Browser auf iPhone oder iPad können sie nach 7 Nutzungstagen ohne Besuch hier löschen.
install-in-safari = Eine installierte App bleibt verschont: Wähle „Teilen“, dann „Zum Home-Bildschirm“ oder „Zum Dock hinzufügen“. Sie startet leer, also exportiere erst hier und importiere dann dort.
install-from-menu = Bietet dein Browser im Menü an, diese Website zu installieren, sind die Spiele damit sicherer.
install = Installieren
ask-to-keep = Um Aufbewahrung bitten
will-keep = Der Browser wird deine Spiele nicht aus Platzmangel löschen.
will-not-keep = Der Browser hat abgelehnt. Vielleicht stimmt er zu, wenn die Website installiert oder als Lesezeichen gespeichert ist.

open-link = Link oder Protokoll öffnen
open-link-note = Eine Herausforderung oder ein Replay von einer beliebigen Kopie der Website.
link-or-record = Link oder Protokoll
paste-here = Hier einfügen
not-opened = Das ließ sich nicht öffnen.
link-empty = Es gibt keinen Link und kein Protokoll zum Öffnen.
link-is-export = Das ist ein Export. Speichere ihn als Datei und importiere sie.
link-several = Der Text enthält mehrere Spiele. Füge sie einzeln ein.
unknown-game = Diese Version hat kein Spiel „{ $game }“.
paste-on-its-page = Dieses Spiel ist zu lang für einen Link. Füge es auf der Seite von { $game } ein.

copy = Kopieren
send = Senden
cannot-copy = Dieser Browser lässt die Seite nichts kopieren. Kopiere den Text unten.
too-long-for-a-chat = Mit allen Zügen wäre der Link länger als die { $most } Zeichen, die Chats erlauben. Schicke eine Datei: Sie lässt sich unter „Deine Spiele“ importieren.
save-as-file = Spiel als Datei speichern
links-on-disk = Diese Kopie läuft von deiner Festplatte. Freunde fügen die Nachricht daher auf einer Spielseite ein.
shared-daily =
    { $practice ->
        [yes] { $game }-Tagesspiel, { DATE($day, style: "year") } (Übung)
       *[no] { $game }-Tagesspiel, { DATE($day, style: "year") }
    }
shared-score =
    { $finished ->
        [yes] { $assisted ->
            [yes] Punkte: { $score } (mit Hilfe).
           *[no] Punkte: { $score }.
        }
       *[no] { $assisted ->
            [yes] Punkte bisher: { $score } (mit Hilfe).
           *[no] Punkte bisher: { $score }.
        }
    }
shared-entered = { $game }: { $kind }
learning-imported =
    { $entries } { $entries ->
        [one] Ergebnis aus Kurs oder Rätseln wurde
       *[other] Ergebnisse aus Kurs und Rätseln wurden
    } hinzugefügt.
learning-unusable = Eintrag { $number } unter „learning“ in der Datei ist unbrauchbar.
copied = Kopiert. Füge es in einen Chat ein.
with-link = Mit einem Link zum Spiel
links-and-files = Link zur Wiedergabe und Datei
replay-link = Link zur Wiedergabe
whole-message = Die Nachricht samt Link
