name =
    { $theme ->
        [upper-bonus] Der obere Bonus
        [straight] Straßen
        [full-house] Das Full House
        [of-a-kind] Pasche
        [chance-box] Die Chance aufsparen
        [which-box] Die Wahl des Feldes
       *[which-dice] Halten und würfeln
    }
tip =
    { $theme ->
        [upper-bonus] spiel auf den oberen Bonus
        [straight] gib einer Straße die beste Chance
        [full-house] gib dem Full House eine Chance
        [of-a-kind] halte gleiche Würfel
        [chance-box] spar „Chance“ für eine missglückte Runde auf
        [which-box] verbrauche das Feld, das am wenigsten fehlen wird
       *[which-dice] halte die Würfel, die zu den offenen Feldern passen
    }
