close = Schließen
play = Spielen
resume = Fortsetzen
replay = Replay
review = Analyse
share = Teilen
export = Exportieren
practise = Üben
your-games = Deine Spiele
best = Rekord
daily-name =
    { $practice ->
        [yes] Übung, { $day }
       *[no] Tagesspiel, { $day }
    }
no-figure = –
percent = { $share }

stopped = Etwas ist schiefgegangen
stopped-advice = Diese Seite funktioniert nicht mehr. Lade sie neu, um beim letzten gespeicherten Zug weiterzumachen.
reload = Neu laden
