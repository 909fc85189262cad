set-up = Stellung aufbauen
set-up-note = Den Coach dazu fragen
set-up-from-here = Stellung bearbeiten
options = Optionen
score-so-far = Punkte (optional)
play-on = Weiterspielen
play-on-note = Auf dieser Seite
follow = Mitschreiben
follow-note = Ein Spiel anderswo
clear = Leeren
cell = Reihe { $row }, Spalte { $column }
not-a-tile = „{ $given }“ ist keine Zweierpotenz: 2, 4, 8, 16 und so weiter.
not-a-number = „{ $given }“ ist keine ganze Zahl.
not-here = { $slot }: „{ $given }“ ist hier nicht möglich.
already-over = Dieses Spiel ist vorbei, von hier geht es also nicht weiter.

keypad = Tastenfeld
blank = Leer
erase = Löschen
cancel = Abbrechen
holds = { $slot }: { $value }.

from-a-position = Ab einer Stellung
following = Mitschrift
position-started = Du spielst von deiner Stellung aus weiter.
following-started = Mach jeden Zug auch hier und gib ein, was passiert ist.
shared-position = Eine Stellung. Spiele von hier weiter oder bearbeite sie.
