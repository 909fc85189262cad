title = Codebreak

preset-name =
    { $preset ->
        [classic] Klassisch
        [one-code] Ein Code
        [three-codes] Drei Codes
       *[expert] Profi
    }
preset-note =
    { $preset ->
        [classic] Bis ein Code dich schlägt
        [one-code] Ein schnelles Spiel
        [three-codes] Ein kurzes Match
       *[expert] 5 Stifte, 8 Farben
    }
option-label =
    { $option ->
        [pegs] Stifte
        [colours] Farben
        [tries] Versuche
       *[codes] Codes (0: endlos)
    }
option-change =
    { $option ->
        [pegs] { $value } Stifte
        [colours] { $value } Farben
        [tries] { $value } Versuche
       *[codes] Codes: { $value }
    }
figure-label = Versuche je Code
summary =
    { $codes ->
        [0] Kein Code geknackt.
        [one] { $codes } Code in { $guesses } { $guesses ->
            [one] Versuch
           *[other] Versuchen
        } geknackt.
       *[other] { $codes } Codes in { $guesses } { $guesses ->
            [one] Versuch
           *[other] Versuchen
        } geknackt.
    }

colour =
    { $colour ->
        [1] Rot
        [2] Gelb
        [3] Grün
        [4] Blau
        [5] Lila
        [6] Orange
        [7] Türkis
       *[8] Magenta
    }
code = { LIST($colours, style: "spaces") }
peg =
    { $crossed ->
        [yes] Stift in { $colour }, gestrichen
       *[no] Stift in { $colour }
    }
crossed =
    { $crossed ->
        [yes] { $colour } gestrichen.
       *[no] { $colour } zurückgeholt.
    }
hole-heading = Loch { $hole }
hole = Loch { $hole }: { $content }
placed =
    { $full ->
        [yes] Loch { $hole }: { $colour }, Reihe voll.
       *[no] Loch { $hole }: { $colour }.
    }
picked = Loch { $hole }: { $content }, ausgewählt.
taken-out = { $colour } aus Loch { $hole } genommen.
copied = { $code } kopiert.

wrong-length = Ein Versuch braucht { $pegs } Stifte, nicht { $given }.
no-such-colour = Es gibt keine Farbe { $colour }: Dieses Brett hat { $colours }.
colour-range = Es gibt die Farben 1 bis { $colours }.
row-full = Die Reihe ist voll: Prüfe sie oder nimm einen Stift heraus.
no-peg = Es gibt keinen Stift zum Zurücknehmen.
row-not-full =
    { $missing ->
        [one] Die Reihe ist nicht voll: Setze noch { $missing } Stift.
       *[other] Die Reihe ist nicht voll: Setze noch { $missing } Stifte.
    }

clue = { $black } schwarz, { $white } weiß
guessed =
    { $possible ->
        [one] Versuch { $guess }: { $clue }, { $possible } möglicher Code.
       *[other] Versuch { $guess }: { $clue }, { $possible } mögliche Codes.
    }
guessed-last = Versuch { $guess }: { $clue }, der Code war { $code }.
cracked =
    { $guesses ->
        [one] In { $guesses } Versuch geknackt, das gibt { $points }.
       *[other] In { $guesses } Versuchen geknackt, das gibt { $points }.
    }
logged = { $guess }: { $clue }
logged-crack = { $guess }: geknackt
dealt = Code { $code } liegt verdeckt bereit.
clue-explained =
    { $black ->
        [0] { $white ->
            [0] Keine dieser Farben ist im Code.
           *[other] { $white } in richtiger Farbe am falschen Platz.
        }
       *[other] { $white ->
            [0] { $black } am richtigen Platz.
           *[other] { $black } am richtigen Platz, dazu { $white } am falschen.
        }
    }
tries-left =
    { $tries ->
        [1] Letzter Versuch!
       *[other] Noch { $tries } Versuche.
    }
fit-no-clue = Es gibt noch keinen Hinweis, also passt jeder Code.
fit-no-row = Fülle die Reihe, um sie am ersten Hinweis zu testen.
fits =
    { $guess ->
        [0] Deine Reihe passt zu allen bisherigen Hinweisen.
       *[other] Versuch { $guess } passt zu allen früheren Hinweisen.
    }
contradicts =
    { $guess ->
        [0] Deine Reihe widerspricht Hinweis { $clue }: Sie ergäbe { $would } statt { $given }.
       *[other] Versuch { $guess } widerspricht Hinweis { $clue }: Er ergäbe { $would } statt { $given }.
    }
list-title =
    { $possible ->
        [one] { $possible } möglicher Code
       *[other] { $possible } mögliche Codes
    }
list-note = Jeder passt zu allen bisherigen Hinweisen. Die Ziffern sind die auf den Stiften.
list-cut = Nur die ersten { $listed } sind aufgeführt.

prompt-cracked = Gut gemacht! Drücke „Nächster Code“ oder wähle einfach eine Farbe.
prompt-check = Drücke „Prüfen“ für deinen Hinweis.
prompt-start = Errate den Code: Wähle { $pegs } Farben. Sie dürfen sich wiederholen.
verdict-lost = Keine Versuche mehr
verdict-won =
    { $codes ->
        [one] Du hast { $codes } Code geknackt
       *[other] Du hast { $codes } Codes geknackt
    }
check = Prüfen
next-code = Nächster Code
cracked-in =
    { $guesses ->
        [one] In { $guesses } Versuch geknackt
       *[other] In { $guesses } Versuchen geknackt
    }
possible = möglich
list-button =
    { $possible ->
        [one] { $possible } möglicher Code: Liste
       *[other] { $possible } mögliche Codes: Liste
    }
fit-button = Reihe testen: Passt sie zu den Hinweisen?
fit-button-upper = Reihe
fit-button-lower = testen
cross-out = Farben streichen
cross-out-upper = Farben
cross-out-lower = streichen
prompt-crossing = Wähle die Farben, die du ausschließt. Drücke dann erneut „Farben streichen“.
copy-guess = Versuch { $guess } kopieren: { $code }, { $clue }
use-best = Besten Versuch übernehmen: { $code }
answer = Lösung
code-heading = Code
code-numbered = Code { $number }
code-of =
    { $narrow ->
        [yes] { $code }/{ $codes }
       *[no] { $code } von { $codes }
    }
legend-black = Farbe und Platz richtig
legend-black-short = Platz richtig
legend-white = Farbe richtig, Platz falsch

caption =
    { $possible ->
        [one] Code { $code }, { $used } von { $tries } Versuchen verbraucht, { $possible } möglicher Code
       *[other] Code { $code }, { $used } von { $tries } Versuchen verbraucht, { $possible } mögliche Codes
    }
caption-cracked = Code { $code }, { $used } von { $tries } Versuchen verbraucht, geknackt
clue-heading = Hinweis
guess-heading = Versuch { $guess }
secret-heading = Der Code
row-heading = Deine Reihe
no-clue = keiner
not-checked = nicht geprüft

tip-fill =
    { $by-touch ->
        [yes] Tippe auf Farben und fülle die Reihe.
       *[no] Fülle die Reihe mit den Tasten 1 bis { $colours }.
    }
tip-check =
    { $by-touch ->
        [yes] Tippe auf „Prüfen“ für einen Hinweis.
       *[no] Drücke Enter für einen Hinweis.
    }
tip-clue = Schwarzer Punkt: Farbe und Platz stimmen. Weißer Punkt: nur die Farbe.
tip-which = Die Punkte verraten nicht, welche Stifte gemeint sind.

rule-aim = Finde die verdeckte Farbreihe, bevor dir die Versuche ausgehen. Eine Farbe kann mehrfach vorkommen.
rule-taps = Tippe auf Farben, um die Reihe zu füllen, dann auf „Prüfen“. Tippe auf einen Stift, um ihn herauszunehmen, auf ein leeres Loch, um es als Nächstes zu füllen, oder auf einen früheren Versuch, um ihn zu kopieren.
rule-clues = Jeder volle schwarze Punkt steht für einen Stift in richtiger Farbe am richtigen Platz, jeder hohle weiße für eine richtige Farbe am falschen Platz. Welche Stifte gemeint sind, verraten sie nicht.
rule-score = Ein geknackter Code bringt 1 Punkt plus 1 für jeden übrigen Versuch, dann kommt der nächste. Das Spiel endet, wenn deine Versuche für einen Code nicht reichen.
does-place = Farbe setzen
does-take-back = Stift zurücknehmen
does-check = Prüfen oder weiter zum nächsten Code
does-pick = Loch wählen
does-change = Seine Farbe ändern
does-copy = Letzten Versuch kopieren; nochmal für den davor
does-list = Mögliche Codes auflisten
does-cross-out = Farben streichen
does-fit = Testen, ob die Reihe zu den Hinweisen passt
