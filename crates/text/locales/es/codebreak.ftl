title = Codebreak

preset-name =
    { $preset ->
        [classic] Clásico
        [one-code] Un código
        [three-codes] Tres códigos
       *[expert] Experto
    }
preset-note =
    { $preset ->
        [classic] Hasta que un código te gane
        [one-code] Una partida rápida
        [three-codes] Una serie corta
       *[expert] 5 fichas, 8 colores
    }
option-label =
    { $option ->
        [pegs] Fichas
        [colours] Colores
        [tries] Intentos
       *[codes] Códigos (0: sin límite)
    }
option-change =
    { $option ->
        [pegs] { $value } fichas
        [colours] { $value } colores
        [tries] { $value } intentos
       *[codes] códigos: { $value }
    }
figure-label = Intentos por código
summary =
    { $codes ->
        [0] Ningún código descifrado.
        [one] { $codes } código descifrado en { $guesses } { $guesses ->
            [one] intento
           *[other] intentos
        }.
       *[other] { $codes } códigos descifrados en { $guesses } { $guesses ->
            [one] intento
           *[other] intentos
        }.
    }

colour =
    { $colour ->
        [1] Rojo
        [2] Amarillo
        [3] Verde
        [4] Azul
        [5] Morado
        [6] Naranja
        [7] Turquesa
       *[8] Magenta
    }
code = { LIST($colours, style: "spaces") }
peg =
    { $crossed ->
        [yes] Ficha de color { $colour }, tachada
       *[no] Ficha de color { $colour }
    }
crossed =
    { $crossed ->
        [yes] { $colour } tachado.
       *[no] { $colour } recuperado.
    }
hole-heading = Casilla { $hole }
hole = Casilla { $hole }: { $content }
placed =
    { $full ->
        [yes] Casilla { $hole }: { $colour }, fila completa.
       *[no] Casilla { $hole }: { $colour }.
    }
picked = Casilla { $hole } elegida: { $content }.
taken-out = { $colour } retirado de la casilla { $hole }.
copied = Copiado: { $code }.

wrong-length = Un intento lleva { $pegs } fichas, no { $given }.
no-such-colour = No hay color { $colour }: este tablero tiene { $colours }.
colour-range = Los colores van del 1 al { $colours }.
row-full = La fila está completa: compruébala o quita una ficha.
no-peg = No hay ninguna ficha que quitar.
row-not-full =
    { $missing ->
        [one] La fila está incompleta: pon { $missing } ficha más.
       *[other] La fila está incompleta: pon { $missing } fichas más.
    }

clue =
    { $black } { $black ->
        [one] negra
       *[other] negras
    } y { $white } { $white ->
        [one] blanca
       *[other] blancas
    }
guessed =
    { $possible ->
        [one] Intento { $guess }: { $clue }; { $possible } código posible.
       *[other] Intento { $guess }: { $clue }; { $possible } códigos posibles.
    }
guessed-last = Intento { $guess }: { $clue }; el código era { $code }.
cracked =
    { $guesses ->
        [one] Descifrado en { $guesses } intento: { $points }.
       *[other] Descifrado en { $guesses } intentos: { $points }.
    }
logged = { $guess }: { $clue }
logged-crack = { $guess }: descifrado
dealt = El código { $code } ya está oculto.
clue-explained =
    { $black ->
        [0] { $white ->
            [0] Ninguno de esos colores está en el código.
           *[other] { $white } de color correcto, pero en otro lugar.
        }
       *[other] { $white ->
            [0] { $black } en su lugar.
           *[other] { $black } en su lugar y { $white } más fuera de lugar.
        }
    }
tries-left =
    { $tries ->
        [1] ¡Último intento!
       *[other] Quedan { $tries } intentos.
    }
fit-no-clue = Aún no hay pistas, así que cualquier código encaja.
fit-no-row = Completa la fila para ver si encaja con la primera pista.
fits =
    { $guess ->
        [0] Tu fila encaja con todas las pistas anteriores.
       *[other] El intento { $guess } encaja con todas las pistas anteriores.
    }
contradicts =
    { $guess ->
        [0] Tu fila contradice la pista { $clue }: daría { $would }, no { $given }.
       *[other] El intento { $guess } contradice la pista { $clue }: daría { $would }, no { $given }.
    }
list-title =
    { $possible ->
        [one] { $possible } código posible
       *[other] { $possible } códigos posibles
    }
list-note = Todos encajan con las pistas hasta ahora. Cada cifra es la de una ficha.
list-cut = Solo se muestran los primeros { $listed }.

prompt-cracked = ¡Muy bien! Pulsa «Otro código» o elige un color.
prompt-check = Pulsa «Comprobar» para recibir tu pista.
prompt-start = Elige { $pegs } colores para adivinar el código oculto. Pueden repetirse.
verdict-lost = No quedan intentos
verdict-won =
    { $codes ->
        [one] Descifraste { $codes } código
       *[other] Descifraste { $codes } códigos
    }
check = Comprobar
next-code = Otro código
cracked-in =
    { $guesses ->
        [one] Descifrado en { $guesses } intento
       *[other] Descifrado en { $guesses } intentos
    }
possible = posibles
list-button =
    { $possible ->
        [one] { $possible } código posible: ver lista
       *[other] { $possible } códigos posibles: ver lista
    }
fit-button = ¿Encaja mi fila con las pistas?
fit-button-upper = ¿Encaja
fit-button-lower = mi fila?
cross-out = Tachar colores
cross-out-upper = Tachar
cross-out-lower = colores
prompt-crossing = Elige los colores que has descartado y vuelve a pulsar «Tachar».
copy-guess = Copiar el intento { $guess }: { $code }, { $clue }
use-best = Usar el mejor intento: { $code }
answer = Solución
code-heading = Cód.
code-numbered = Código { $number }
code-of =
    { $narrow ->
        [yes] { $code }/{ $codes }
       *[no] { $code } de { $codes }
    }
legend-black = color y lugar correctos
legend-black-short = en su lugar
legend-white = color correcto, otro lugar

caption =
    { $possible ->
        [one] Código { $code }, intentos usados: { $used } de { $tries }, { $possible } código posible
       *[other] Código { $code }, intentos usados: { $used } de { $tries }, { $possible } códigos posibles
    }
caption-cracked = Código { $code }, intentos usados: { $used } de { $tries }, descifrado
clue-heading = Pista
guess-heading = Intento { $guess }
secret-heading = El código
row-heading = Tu fila
no-clue = ninguna
not-checked = sin comprobar

tip-fill =
    { $by-touch ->
        [yes] Toca los colores para llenar la fila.
       *[no] Llena la fila con las teclas 1 a { $colours }.
    }
tip-check =
    { $by-touch ->
        [yes] Toca «Comprobar» y tendrás una pista.
       *[no] Pulsa Enter y tendrás una pista.
    }
tip-clue = Marca negra: color y lugar correctos. Marca blanca: solo el color.
tip-which = Las marcas no dicen a qué fichas se refieren.

rule-aim = Descubre la fila oculta de colores antes de quedarte sin intentos. Un color puede aparecer más de una vez.
rule-taps = Toca los colores para llenar la fila y luego «Comprobar». Toca una ficha para quitarla, una casilla vacía para llenarla a continuación o un intento anterior para copiarlo.
rule-clues = Cada marca negra, llena, es una ficha de color correcto en su lugar. Cada marca blanca, hueca, es un color correcto en otro lugar. No dicen qué fichas son.
rule-score = Un código descifrado da 1 punto, más 1 por cada intento que sobre, y llega el siguiente. La partida termina cuando agotas los intentos sin descifrar uno.
does-place = Poner un color
does-take-back = Quitar una ficha
does-check = Comprobar, o pasar al siguiente código
does-pick = Elegir una casilla
does-change = Cambiar su color
does-copy = Copiar el último intento; otra vez, el anterior
does-list = Ver los códigos posibles
does-cross-out = Tachar colores
does-fit = Ver si el intento encaja con las pistas
