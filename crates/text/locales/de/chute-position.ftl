wrong-width = Dieser Schacht muss { $columns } Spalten haben, nicht { $found }.
too-tall = Spalte { $column } hat nur Platz für { $rows } Blöcke.
block-too-large = Kein Schacht hat genug Platz, um eine { $block } zu bilden.
would-join = Diese beiden { $block }er berühren sich und wären daher verschmolzen.
not-dealt = Hier kommen nur Blöcke bis { $most }, also nie eine { $block }.
no-full-column = Keine Spalte ist voll, also ist das Spiel nicht vorbei.
floating = Ein Block in Spalte { $column } hat nichts unter sich.
no-hand = Gib den Block an, der jetzt fällt.
no-next = Gib den Block an, der danach kommt.

hand = Jetzt
next = Danach
well = Der Schacht, jede Spalte von unten nach oben
new-block = Welcher Block wird nach dem Wurf in Spalte { $column } als nächster angezeigt?
entry = Spalte { $column }, dann { $next }
