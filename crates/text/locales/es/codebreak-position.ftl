too-many-guesses = Solo hay { $tries } intentos por código.
no-such-clue =
    Ningún código da { $black } { $black ->
        [one] negra
       *[other] negras
    } y { $white } { $white ->
        [one] blanca
       *[other] blancas
    } al intento de la fila { $row }.
contradiction = Las pistas de las filas { $rows } se contradicen: ningún código encaja con todas.
play-after-crack = La fila { $row } descifra el código, así que no puede haber más intentos después.
too-many-cracked =
    { $codes ->
        [one] Esta partida termina al descifrar { $codes } código.
       *[other] Esta partida termina al descifrar { $codes } códigos.
    }
wrong-secret = El secreto debe ser un código de este tablero que encaje con todas las pistas.
no-try-left = No quedan intentos, así que la partida ha terminado.
not-over = El código no está descifrado y quedan intentos, así que la partida no ha terminado.
row-unfinished = La fila { $row } necesita todas sus fichas y el número de negras y de blancas.

guesses = Los intentos. Negra: color correcto en su lugar. Blanca: color correcto en otro lugar.
black = Negras
white = Blancas
peg-of = Fila { $row }, ficha { $peg }
black-of = Fila { $row }, negras
white-of = Fila { $row }, blancas
new-clue = El intento es { $guess }. ¿Cuántas están en su lugar (negras) y cuántas en otro (blancas)?
secret = Elige el código sin que lo vea tu amigo. Los colores pueden repetirse.
secret-peg = Ficha { $peg }
own-code = Piensa un código
own-code-note = El entrenador lo descifra
one-that-fits = El código que ves es uno de los { $possible } que encajan con las pistas.
think-of = Piensa en una fila de { $pegs } de estos colores. Pueden repetirse.
coach-cracked =
    { $guesses ->
        [one] El entrenador lo descifró en { $guesses } intento
       *[other] El entrenador lo descifró en { $guesses } intentos
    }
coach-lost = Tu código venció al entrenador
