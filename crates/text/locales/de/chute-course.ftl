title =
    { $chapter ->
        [rules] Erste Würfe
        [chains] Fusionen und Ketten
        [buried] Nichts begraben
        [height] Platz in jeder Spalte
        [order] Eine Spalte ordnen
       *[next-block] Der nächste Block
    }
idea =
    { $chapter ->
        [rules] Wirf deinen Block in eine Spalte, und er verschmilzt mit einem gleichen darunter oder daneben. Ein Wurf in eine volle Spalte beendet das Spiel.
        [chains] Jede Fusion macht ein Feld frei, und der neue Block kann darunter oder daneben gleich wieder verschmelzen. Such den Wurf mit der längsten Kette.
        [buried] Ein Block unter einem größeren ist begraben und verschwendet sein Feld. Kann dein Block nicht verschmelzen, wirf ihn auf einen größeren oder auf den Boden.
        [height] Eine volle Spalte nimmt keinen Block mehr, nicht einmal einen passenden. Verteile die Blöcke und lass das oberste Feld für einen, der verschmilzt.
        [order] Lege einen Block auf den nächstgrößeren, etwa eine 8 auf eine 16. So kann die Spalte zusammenklappen, und große Spitzen bleiben für große Blöcke frei.
       *[next-block] Du siehst immer einen Block voraus, also plane beide zusammen. Lass dem nächsten eine Fusion oder einen Platz, an dem er nichts begräbt.
    }
example =
    { $chapter ->
        [rules] Hier landet eine 2 auf einer 2, und die neue 4 verschmilzt mit der 4 daneben.
        [chains] Hier wartet die erste 4 auf der 8, und die zweite löst eine Fünferkette aus.
        [buried] Hier kommt die 16 auf die 32, so bleibt die 4 für den nächsten Block frei.
        [height] Hier würde die 8 die erste Spalte füllen, also kommt sie auf die 128, wo Platz ist.
        [order] Hier kommt die 8 auf die 16, und so bleibt die 128 für die 64.
       *[next-block] Hier verzichtet die erste 16 auf eine Fusion und landet auf der 32, so löst die zweite eine Viererkette aus.
    }
term =
    { $term ->
        [block] Verschmilz Blöcke zu einer { $number }.
        [chain] Löse mit einem Wurf eine Kette aus mindestens { $number } Fusionen aus.
        [joins] Schaffe insgesamt { $number } Fusionen.
        [unfilled] Fülle keine Spalte bis oben.
       *[unburied] Begrabe keinen kleineren Block.
    }
breach =
    { $case ->
        [unfilled] „{ $move }“ füllt eine Spalte bis oben.
        [forced-unfilled] Nach „{ $move }“ können die nächsten Blöcke dich zwingen, eine Spalte zu füllen.
        [unburied] „{ $move }“ verschmilzt nichts und begräbt einen kleineren Block.
       *[forced-unburied] Nach „{ $move }“ können die nächsten Blöcke dich zwingen, einen zu begraben.
    }
