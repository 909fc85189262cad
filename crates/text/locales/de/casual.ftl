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
    Chance eines Gelegenheitsspielers, { $horizon } weitere { $turns ->
        [drops] Würfe
       *[moves] Züge
    } zu überstehen: etwa { $chance }
falls =
    Die Chance, { $horizon } weitere { $turns ->
        [drops] Würfe
       *[moves] Züge
    } zu überstehen, sinkt von { $best } auf { $played }.

trouble =
    Die Probleme begannen in Zug { $number }. Da lag die geschätzte Chance eines Gelegenheitsspielers, { $horizon } weitere { $turns ->
        [drops] Würfe
       *[moves] Züge
    } zu überstehen, bei { $chance }.
blame =
    Sie sank auf { $chance }, { $blame ->
        [choices] allein durch deine Entscheidungen.
        [luck] allein durch Pech mit den { $dealt ->
            [blocks] Blöcken
           *[tiles] neuen Kacheln
        }.
       *[both] zu { $choices } durch deine Entscheidungen und zu { $luck } durch Pech.
    }
standing =
    In der letzten Stellung schätzt der Coach die Chance eines Gelegenheitsspielers, { $horizon } weitere { $turns ->
        [drops] Würfe
       *[moves] Züge
    } zu überstehen, auf { $chance }.
luck =
    Mit den { $dealt ->
        [blocks] Blöcken
       *[tiles] neuen Kacheln
    } hattest du { $luck ->
        [good] Glück
        [bad] Pech
       *[even] etwa durchschnittliches Glück
    }.
