title =
    { $chapter ->
        [rules] Erste Züge
        [corner] Die Ecke
        [joins] Platz schaffen
        [order] Kacheln in Ordnung
        [pairs] Paare zurechtlegen
       *[planning] Vorausdenken
    }
idea =
    { $chapter ->
        [rules] Jeder Zug schiebt alle Kacheln so weit wie möglich, und zwei gleiche, die sich treffen, werden eine. Dann erscheint eine neue 2 oder 4.
        [corner] Deine größte Kachel verschmilzt selten und ist eine Wand, die in der Ecke am wenigsten stört. Fülle ihre Reihe, denn eine volle Reihe verrutscht nicht.
        [joins] Jeder Zug bringt eine Kachel dazu, und nur eine Fusion nimmt eine weg. Wähle unter den Zügen, die deine Ecke halten, den mit den meisten Fusionen.
        [order] Reihe die Kacheln von der Ecke aus auf, jede halb so groß wie die vorige. Verdoppelt sich das kleine Ende, klappt die ganze Reihe zusammen.
        [pairs] Eine große Kachel entsteht aus Paaren, jedes neben der nächsten Größe. Wähle den Zug, der gleiche Kacheln nebeneinanderlegt, je größer, desto besser.
       *[planning] Zwei Züge können gleich wirken und sich einen Zug später unterscheiden. Spiel beide im Kopf und nimm den, der bei jeder neuen Kachel noch aufgeht.
    }
example =
    { $chapter ->
        [rules] Hier verschmilzt ein Zug nach unten die Zweien und einer nach links die Vieren.
        [corner] Hier ist die unterste Reihe voll, und die 64 bleibt bei rechts und unten stehen.
        [joins] Hier bringt ein Zug nach links drei Fusionen, und der nächste ergibt 32.
        [order] Hier macht eine weitere 16 aus der untersten Reihe eine 256.
        [pairs] Hier verschmilzt rechts nichts, legt aber die beiden 16er zurecht, und daraus wird 64.
       *[planning] Hier wirkt links ordentlich, doch nach der neuen 2 zieht jeder Zug die 256 aus der Ecke.
    }
term =
    { $term ->
        [tile] Verschmilz Kacheln zu einer { $number }.
        [free] Räume das Brett, bis { $number } Felder frei sind.
        [side] Fülle eine Seite mit Kacheln, die sich von { $number } an halbieren.
       *[still] Halte deine { $number } in ihrer Ecke.
    }
breach =
    { $case ->
        [broken] „{ $move }“ zieht die { $number } aus ihrer Ecke.
       *[forced] Nach „{ $move }“ können neue Kacheln die { $number } aus ihrer Ecke zwingen.
    }
