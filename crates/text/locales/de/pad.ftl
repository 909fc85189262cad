title = Punkteblock
title-note = Für echte Würfel, bis zu acht Spieler
prompt = { $turn }. Tippe ein Feld an, um es zu füllen oder zu ändern.
cell = { $name }: { $box }
cell-state =
    { $filled ->
        [yes] { $cell }, { $points }
       *[no] { $cell }, frei
    }
written = { $cell }. Gesamt { $total }.
joker = Es waren fünf gleiche: ein Joker
clear = Feld leeren
enter-dice = Würfel eingeben, für Rat oder Analyse
back-to-pad = Block
review-turn = Diesen Zug analysieren
review-game = Dieses Spiel analysieren
earlier = { $name } nach vorn
leaves = Geht
comes-back = Zurück
seat-action = { $action }: { $name }
players-note = Wer geht, behält seine Spalte, und das Spiel läuft ohne ihn weiter.
done = Fertig
undone = Die letzte Änderung ist zurückgenommen.
upper-sum = Oben, von 63
