title = Yahtzee

preset-name =
    { $preset ->
        [house] Hausregeln
        [yatzy] Yatzy
       *[official] Offiziell
    }
preset-note =
    { $preset ->
        [house] Einfach: ohne Joker
        [yatzy] Skandinavisch: 15 Felder, mit Paaren
       *[official] Joker und 100-Punkte-Boni
    }
option-label =
    { $option ->
       *[rules] Regeln
    }
option-word =
    { $word ->
        [house] Hausregeln
        [yatzy] Yatzy
       *[official] offiziell
    }
option-choice =
    { $word ->
        [house] Hausregeln
        [yatzy] Yatzy
       *[official] Offiziell
    }
option-change =
    { $option ->
       *[rules] Regeln: { $value }
    }
figure-label = Bonusquote
summary =
    { $bonus ->
        [yes] { $upper } in den oberen Feldern, Bonus geschafft.
       *[no] { $upper } in den oberen Feldern, kein Bonus.
    }

not-rolled = Würfle zuerst.
already-rolled = Es ist schon gewürfelt: Wähle, welche Würfel du hältst.
no-roll-left = Kein Wurf mehr übrig: Wähle ein Feld.
all-held = Du hältst alle fünf Würfel, es gibt also nichts zu würfeln.
box-filled = Das Feld „{ $box }“ ist schon belegt.
joker-forced = Dieser Joker muss ins Feld „{ $box }“, das noch frei ist.
joker-goes-low = Dieser Joker muss in ein unteres Feld, solange eines frei ist.

roll = Würfeln
roll-again = Neu würfeln
pick-a-box = Feld wählen
rolls-left =
    { $rolls ->
        [one] noch { $rolls } Wurf
       *[other] noch { $rolls } Würfe
    }
roll-button =
    { $rolls ->
        [one] Würfeln, noch { $rolls } Wurf
       *[other] Würfeln, noch { $rolls } Würfe
    }
turn = Runde { $turn }/{ $turns }
die-button =
    { $face ->
        [0] Würfel { $die }, nicht geworfen
       *[other] Würfel { $die }, zeigt { $face }
    }
toggled =
    { $held ->
        [yes] Würfel { $die } gehalten, zeigt { $face }.
       *[no] Würfel { $die } freigegeben, zeigt { $face }.
    }
rolled =
    { $rolls ->
        [one] Gewürfelt: { LIST($dice, style: "commas") }. Noch { $rolls } Wurf.
       *[other] Gewürfelt: { LIST($dice, style: "commas") }. Noch { $rolls } Würfe.
    }
logged-roll = Wurf: { LIST($dice, style: "spaces") }
keep = Halten
held = Fest
kept = Fest
key-hint = Taste { $key }
cheer-yahtzee = { $box }!
cheer-bonus =
    { $bonuses ->
        [1] Bonus +{ $points }
       *[other] Boni +{ $points }
    }

category =
    { $box ->
        [ones] Einser
        [twos] Zweier
        [threes] Dreier
        [fours] Vierer
        [fives] Fünfer
        [sixes] Sechser
        [threeKind] Dreierpasch
        [fourKind] Viererpasch
        [fullHouse] Full House
        [smallStraight] Kleine Straße
        [largeStraight] Große Straße
        [yahtzee] Yahtzee
        [onePair] Ein Paar
        [twoPairs] Zwei Paare
        [yatzy] Yatzy
       *[chance] Chance
    }
category-note =
    { $box ->
        [fullHouse] 3 + 2 gibt 25
        [smallStraight] 4 in Folge: 30
        [largeStraight] 5 in Folge: 40
        [yahtzee] 5 gleiche: 50
       *[other] Alle Augen
    }
upper-note = Alle { $face }er
tap-again = Bestätigen
joker = Joker
yahtzee-with-bonus = Yahtzee +{ $bonus }
box-button =
    { $state ->
        [filled] { $box } eintragen, belegt, { $points }
        [offered] { $box } eintragen, frei, bringt { $points }
       *[open] { $box } eintragen, frei
    }
scored =
    { $points } bei „{ $box }“ eingetragen{ $bonuses ->
        [0] {""}
        [1] , dazu ein Bonus von { $bonus }
       *[other] , dazu ein Bonus von { $bonus } und einer von { $second }
    }{ $over ->
        [yes] .
       *[no] , gesamt { $total }.
    }
upper = Oben
lower = Unten
bonus = Bonus
total = Gesamt
bonus-progress = { $upper }/{ $target }

prompt-confirm =
    { $tapped ->
        [yes] Tippe nochmal, um { $points } bei „{ $box }“ einzutragen.
       *[no] Drücke Enter, um { $points } bei „{ $box }“ einzutragen.
    }
prompt-joker-upper = Ein weiterer Yahtzee ist ein Joker: Er muss ins freie Feld „{ $box }“.
prompt-joker-lower = Joker! „{ $box }“ ist belegt: Wähle ein unteres Feld, es zählt voll.
prompt-joker-zero = Ein Joker, aber unten ist alles belegt: Er muss mit 0 in ein oberes Feld.
prompt-over = Der Zettel ist voll.
prompt-start = Würfle, um zu beginnen.
prompt-turn = Runde { $turn } von { $turns }. Würfle.
prompt-five-alike = Fünf gleiche! Das Feld { $box } bringt 50.
prompt-no-roll = Kein Wurf mehr übrig. Wähle ein Feld.
prompt-all-held = Du hältst alle fünf. Wähle ein Feld oder gib einen Würfel frei.
prompt-first-hold = Halte die Würfel, die du willst, und würfle neu – oder wähle ein Feld.
prompt-hold = Halte Würfel und würfle neu oder wähle ein Feld.
verdict-superb = Ein Spitzenergebnis
verdict-strong = Ein starkes Ergebnis
verdict-solid = Ein solides Ergebnis
verdict-tough = Hart erkämpft

caption = Würfel und Punktezettel
item-heading = Eintrag
value-heading = Wert
die-heading = Würfel { $die }
die-state =
    { $face ->
        [0] nicht geworfen
       *[other] { $held ->
            [yes] zeigt { $face }, gehalten
           *[no] zeigt { $face }
        }
    }
box-state =
    { $state ->
        [filled] belegt, { $points }
        [offered] frei, bringt { $points }
       *[open] frei
    }
upper-bonus = Oberer Bonus
upper-bonus-state = { $points }, mit { $upper } von 63
yahtzee-bonus = Yahtzee-Bonus

tip-roll =
    { $by-touch ->
        [yes] Tippe auf „Würfeln“.
       *[no] Würfle mit der Leertaste.
    }
tip-hold =
    { $by-touch ->
        [yes] Tippe Würfel zum Halten an, dann würfle.
       *[no] Halten: 1 bis 5. Würfeln: Leertaste.
    }
tip-score =
    { $by-touch ->
        [yes] Zum Eintragen ein Feld zweimal antippen.
       *[no] Pfeile wählen ein Feld, Enter trägt ein.
    }
tip-boxes = Jedes Feld geht nur einmal. Fülle alle { $boxes }.

rule-turn = Pro Runde wirfst du fünf Würfel bis zu dreimal und hältst dazwischen, welche du willst. Dann füllst du ein freies Feld, auch wenn es 0 bringt. Das Spiel endet, wenn alle 13 belegt sind.
rule-upper = Einser bis Sechser bringen die Summe der Würfel mit dieser Augenzahl. Erreichst du dort 63, also je drei, gibt es 35 Bonuspunkte.
rule-lower = Dreierpasch, Viererpasch und Chance bringen die Summe aller fünf Würfel. Ein Full House (drei und zwei) bringt 25, vier in Folge 30, fünf in Folge 40 und fünf gleiche, ein Yahtzee, 50.
rule-house = Hausregeln: Fünf gleiche gelten auch als Full House.
rule-official = Offizielle Regeln: Ist das Yahtzee-Feld belegt, sind fünf gleiche ein Joker und bringen 100 extra, wenn dort 50 stehen. Der Joker muss in sein oberes Feld, wenn es frei ist, sonst zum vollen Wert in ein beliebiges unteres, sonst als 0 nach oben.
does-roll = Würfeln
does-hold = Würfel halten oder freigeben
does-choose = Feld wählen
does-score = Ins gewählte Feld eintragen, sonst würfeln
only-in-yatzy = Das Feld { $box } gibt es nur bei Yatzy.
yatzy-note =
    { $box ->
        [onePair] Seine Augen
        [twoPairs] Augen der Paare
        [threeKind] Augen der drei
        [fourKind] Augen der vier
        [smallStraight] 1 bis 5: 15
        [largeStraight] 2 bis 6: 20
        [fullHouse] 3 + 2: alle Augen
        [yahtzee] 5 gleiche: 50
       *[other] Alle Augen
    }
rule-yatzy = Yatzy hat 15 Felder und einen Bonus von 50. Ein Paar, Zwei Paare, Dreierpasch, Viererpasch und Full House bringen die Augen der Würfel, die sie bilden. Die Straßen sind 1 bis 5 für 15 und 2 bis 6 für 20. Es gibt keinen Joker.
