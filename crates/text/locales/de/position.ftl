ending-in-play = Ein laufendes Spiel hat noch keinen Ausgang.
too-high = Hier ist höchstens { $most } möglich.
no-chance = Bei diesem Zug spielt der Zufall keine Rolle.
