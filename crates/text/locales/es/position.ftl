ending-in-play = Una partida en curso no tiene desenlace.
too-high = El máximo aquí es { $most }.
no-chance = El azar no interviene en esta jugada.
