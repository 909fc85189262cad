measure = Überlebenschance
chance = { $chance }
amount =
    { $hedge ->
        [under] unter { $amount }
       *[about] etwa { $amount }
    }
graded = { $grade }, senkt die Überlebenschance um { $amount }
reckless = { $grade }, riskiert das sofortige Spielende
value =
    Chance eines typischen Spielers, { $horizon } weitere { $turns ->
        [drops] Würfe
       *[moves] Züge
    } zu überstehen: etwa { $chance }

standing =
    In der letzten Stellung schätzt der Coach die Chance eines typischen Spielers, { $horizon } weitere { $turns ->
        [drops] Würfe
       *[moves] Züge
    } zu überstehen, auf { $chance }.
trouble = Nach Schätzung des Coachs begannen die entscheidenden Probleme in Zug { $number }.
