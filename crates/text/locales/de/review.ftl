margin-best = optimal
chance-to-win = Siegchance: { $chance }
gamble = { $move }: { $chance } Siegchance statt { $usual } beim Spiel auf Punkte.
slight-gamble = { $move }: { $chance } Siegchance, etwas mehr als beim Spiel auf Punkte.
margin-none = gleich gut
margin-slight = fast so gut
margin =
    { $more-is-worse ->
        [yes] +{ $amount }
       *[no] −{ $amount }
    }
value =
    { $exact ->
        [yes] { $measure }: { $value }
       *[no] { $measure }: etwa { $value }
    }

ready = Die Analyse ist fertig.
still-working = Zwischenstand. Die Analyse läuft noch.
look-again = Sieh dir Zug { $number } noch einmal an: { $tip }.
verdict =
    { $level ->
        [flawless] Fehlerlos gespielt.
        [excellent] Ausgezeichnet gespielt.
        [strong] Stark gespielt.
        [sound] Solide gespielt, mit Luft nach oben.
        [uneven] Durchwachsen gespielt.
        [rough] Ein holpriges Spiel, aus dem sich viel lernen lässt.
        [calm] Kein Fehler, aber es stand wenig auf dem Spiel.
       *[none] Es gab nichts zu entscheiden.
    }
fortune =
    { $good ->
        [yes] Glück gehabt: Es machte { $amount } aus.
       *[no] Pech gehabt: Es machte { $amount } aus.
    }
fortune-even = Durchschnittliches Glück.
by-grade = Entscheidungen nach Bewertung
habits = Gewohnheiten
habit-kept = { $kept } von { $chances }
habit-next = Als Nächstes üben
range = { $measure }: { $worst } bis { $best }
numbered-move = Zug { $number }: { $move }
graded = { $grade }, kostet { $cost }
try-again = Neuer Versuch
as-table = Das Diagramm als Tabelle
table-caption =
    { $every ->
        [1] { $measure } zu Beginn: { $value }.
       *[other] { $measure } zu Beginn: { $value }. Jede { $every }. Entscheidung ist aufgeführt.
    }
table-move = Zug
table-grade = Bewertung
table-after = { $measure } danach
table-row = { $number }. { $move }

move-number = Zug { $number }.
no-choice = Hier gibt es nichts zu entscheiden.
was-best = { $move }: der beste Zug.
was-graded = { $move }: { $graded }.
best-is = Am besten: { $move }.
here-is-best = Hier ist der beste Zug.
prospects = { $measure }: { $value }.
