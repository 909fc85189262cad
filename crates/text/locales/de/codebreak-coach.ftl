measure = Erwartete Versuche
unit = Versuche
amount =
    { $hedge ->
        [under] unter { $amount } { $amount ->
            [one] Versuch
           *[other] Versuche
        }
        [about] etwa { $amount } { $amount ->
            [one] Versuch
           *[other] Versuche
        }
       *[exact] { $amount } { $amount ->
            [one] Versuch
           *[other] Versuche
        }
    }
guess = Rate { $digits }
only-code = { $move }: der einzige Code, der zu allen Hinweisen passt.
short-of-tries =
    { $move }: Die Versuche werden knapp, und so knackst du { $cracked } der { $possible } übrigen Codes rechtzeitig ({ $under ->
        [yes] unter { $chance }
       *[no] { $chance }
    }).
decisive =
    { $fits ->
        [yes] { $move }: trifft sofort in 1 von { $possible } Fällen, und jeder andere Hinweis verrät den Code.
       *[no] { $move }: kann nicht der Code sein, aber der Hinweis unterscheidet alle { $possible } passenden.
    }
narrows =
    { $move }: { $fits ->
        [yes] lässt höchstens { $most } von { $possible } Codes übrig
       *[no] kann nicht der Code sein, lässt aber höchstens { $most } von { $possible } Codes übrig
    }; { $exact ->
        [yes] im Schnitt braucht es noch { $guesses } Versuche
       *[no] im Schnitt braucht es noch etwa { $guesses } Versuche
    }.
nothing-cracked = Kein Code wurde geknackt, also gibt es noch keine Bilanz.
expectation =
    { $exact ->
        [yes] Perfektes Spiel braucht im Schnitt { $guesses } Versuche
       *[no] Der Coach braucht im Schnitt etwa { $guesses } Versuche
    } { $codes ->
        [1] für einen Code
       *[other] für { $codes } Codes
    }.
account =
    { $fortune ->
        [good] Glück hat dir { $luck } erspart
        [bad] Durch Pech kamen { $luck } dazu
       *[even] Glück und Pech glichen sich aus
    }, und { $play ->
        [flawless] deine Entscheidungen haben nichts gekostet
        [slight] deine Entscheidungen haben fast nichts gekostet
       *[costly] { $exact ->
            [yes] deine Entscheidungen haben { $cost } gekostet
           *[no] deine Entscheidungen haben etwa { $cost } gekostet
        }
    }. Das ergibt { $lost ->
        [yes] { $counted }: deine { $guesses } Versuche und 1 weiteren für den verlorenen Code
       *[no] { $guesses ->
            [one] deinen { $guesses } Versuch
           *[other] deine { $guesses } Versuche
        }
    }.
unfinished = Der laufende Code zählt noch nicht mit.

why-ignored = { $played } kann nicht der Code sein: Sonst hätte Reihe { $row } ({ $digits }) „{ $would }“ statt „{ $earned }“ ergeben.
why-nothing-new = { $played } verrät dir nichts Neues: Jeder passende Code ergäbe denselben Hinweis.
why-last-tries =
    Die Versuche werden knapp. Nach { $played } kannst du { $low } der { $possible } möglichen Codes rechtzeitig knacken, nach { $best } dagegen { $all ->
        [yes] alle
       *[no] { $high }
    }.
why-leaves-more =
    Der Hinweis zu { $played } kann { $most } der { $possible } möglichen Codes übrig lassen; { $test ->
        [yes] { $best } kann nicht der Code sein, lässt aber
       *[no] { $best } lässt
    } { $least ->
        [1] nur einen
       *[other] höchstens { $least }
    } übrig.
why-slower =
    Beginnst du mit { $played }, brauchst du im Schnitt noch { $exact ->
        [yes] { $slow }
       *[no] etwa { $slow }
    } Versuche; { $test ->
        [yes] { $best } kann nicht der Code sein, trennt aber die möglichen besser und braucht { $quick }
       *[no] { $best } trennt die möglichen Codes besser und braucht { $quick }
    }.

best-is-only = Nur { $best } passt zu allen Hinweisen.
best-may-win = { $best } passt zu allen Hinweisen und trifft in 1 von { $possible } Fällen.
best-narrows =
    { $fits ->
        [yes] { $best } passt zu allen Hinweisen und lässt höchstens { $most } der { $possible } Codes übrig.
       *[no] { $best } lässt höchstens { $most } der { $possible } übrig.
    }
