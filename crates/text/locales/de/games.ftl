summary-2048 = Schiebe die Kacheln, verschmilz gleiche und arbeite dich bis zur 2048 vor.
summary-chute = Wirf Zahlenblöcke in einen Schacht und löse Kettenreaktionen aus.
summary-yahtzee = Fünf Würfel, drei Würfe, dreizehn Felder. Halten oder weiterwürfeln?
summary-codebreak = Finde eine verdeckte Farbreihe – mit den Hinweisen auf deine Versuche.
