title =
    { $chapter ->
        [rules] Der erste Code
        [reading] Einen Hinweis lesen
        [ignored-clue] Alle Hinweise zugleich
        [opening] Die Eröffnung
        [weak-guess] Der Versuch, der am meisten verrät
       *[test-guess] Erst testen, dann raten
    }
idea =
    { $chapter ->
        [rules] Rate eine Reihe von Farben, und Punkte antworten: schwarz für einen Stift am richtigen Platz, weiß für eine richtige Farbe am falschen. Welche Stifte, sagen sie nicht.
        [reading] Alle Punkte zusammen sagen, wie viele Stifte du wieder nimmst, die schwarzen, wie viele am Platz bleiben. Ein Versuch, der genau das tut, passt zum Hinweis.
        [ignored-clue] Stell dir vor dem Prüfen vor, deine Reihe sei der Code, und werte jeden früheren Versuch daran. Käme ein anderer Hinweis heraus, kann sie nicht stimmen.
        [opening] Der erste Versuch ist eine Frage, die bei jeder Antwort viele Codes ausschließen soll. Nimm mehrere Farben, eine doppelt: vier gleiche können 625 Codes übrig lassen.
        [weak-guess] Oft passen mehrere Codes zu allen Hinweisen, doch manche sind bessere Versuche. Lass sie dir auflisten und nimm den, der die meisten verschiedenen Hinweise bekäme.
       *[test-guess] Ähneln sich die übrigen Codes, dauert es, sie der Reihe nach zu probieren. Setz die fraglichen Farben in eine Reihe: Sie ist nicht der Code, verrät ihn aber.
    }
example =
    { $chapter ->
        [rules] Hier hat der zweite Versuch alle drei Farben, und ein Tausch knackt den Code.
        [reading] Nach einmal schwarz und einmal weiß bleibt hier die erste 1, die 2 wandert, der Rest ist neu.
        [ignored-clue] Hier schließt der erste Hinweis 1 und 2 aus; die dritte Reihe meidet sie und passt auch zum zweiten.
        [opening] Hier bekommt 1123 den ungünstigsten Hinweis und kürzt 1296 Codes doch auf 276.
        [weak-guess] Hier passen vier Codes, und 3155 bekäme von jedem einen anderen Hinweis, also sitzt der nächste Versuch.
       *[test-guess] Hier ist der Code 1541, 2541 oder 3541, und der Hinweis zu 1266 sagt, welcher.
    }
term =
    { $term ->
        [cracked] Knacke den Code.
        [left] Kürze die möglichen Codes auf höchstens { $number }.
        [latest] Jeder Versuch muss zum letzten Hinweis passen.
       *[fits] Jeder Versuch muss zu allen Hinweisen passen.
    }
