said =
    Dein Niveau: { $unit ->
        [drops] { $value } Würfe
        [guesses] { $value } Versuche pro Code
       *[points] { $value } Punkte
    }, { $wide ->
        [yes] aber noch ist alles von { $low } bis { $high } möglich
       *[no] plus oder minus { $margin }
    }.{ $vowel ->
       *[no] {""}
    }
heading = Niveau
working = Dein Niveau wird berechnet …
failed = Der Coach konnte dein Niveau nicht berechnen.
basis =
    { $games ->
        [1] Das ist dein zu erwartender Schnitt, nach den Zügen und dem Ergebnis eines Spiels.
       *[other] Das ist dein zu erwartender Schnitt, nach den Zügen und Ergebnissen deiner letzten { $games } Spiele.
    }
trend =
    { $trend ->
        [better] Du wirst besser, mehr als Glück erklären kann.
        [worse] Dein Niveau ist gesunken, mehr als Pech erklären kann.
       *[none] Bisher hebt sich keine Veränderung vom Zufall ab.
    }
