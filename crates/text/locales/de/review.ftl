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
accuracy =
    { $exact ->
        [yes] Genauigkeit
       *[no] geschätzte Genauigkeit
    }
verdict =
    { $level ->
        [flawless] Fehlerlos gespielt.
        [excellent] Ausgezeichnet gespielt.
        [strong] Stark gespielt.
        [sound] Solide gespielt, mit Luft nach oben.
        [drifting] Kaum echte Fehler, aber kleine Verluste haben sich summiert.
        [uneven] Durchwachsen gespielt.
        [rough] Ein holpriges Spiel, aus dem sich viel lernen lässt.
       *[none] Es gab nichts zu entscheiden.
    }
costliest-theme = Teuerstes Thema: { $theme }.
fortune =
    { $good ->
        [yes] Glück gehabt: Es machte { $amount } aus.
       *[no] Pech gehabt: Es machte { $amount } aus.
    }
fortune-even = Durchschnittliches Glück.
by-grade = Entscheidungen nach Bewertung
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
prospects = { $measure }: { $value }.
