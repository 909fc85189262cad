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
