you = Tú
player = Jugador { $number }
player-in-short = J{ $number }
challenger = Rival
friend = Tu amigo
level =
    { $level ->
        [easy] Fácil
        [medium] Normal
       *[hard] Difícil
    }
computer =
    { $level ->
        [easy] Máquina fácil
        [medium] Máquina normal
       *[hard] Máquina difícil
    }
numbered = { $name } { $number }

title = Jugar con otros
title-note =
    { $turns ->
        [yes] Amigos o la máquina
       *[no] Contra la máquina
    }
at-one-table = En la misma mesa
seat-name = Nombre del jugador { $number }
seat-kind = Quién es el jugador { $number }
person = Persona
any-computer = Máquina
remove-seat = Quitar al jugador { $number }
add-seat = Añadir jugador
dice = Dados
our-dice = En pantalla
real-dice = Dados reales
name-too-long = El nombre del jugador { $number } es demasiado largo. Puede tener hasta { $most } caracteres.
name-taken = Hay dos jugadores que se llaman { $name }. Cambia un nombre para poder distinguir sus victorias.
duel-the-computer = Duelo con la máquina
duel-note = La suerte es la misma para ambos, y gana quien haga más puntos.
level-note =
    { $level ->
        [easy] Principiante
        [medium] Juega bien
       *[hard] Juega muy bien
    }
duel-a-friend = Duelo con un amigo
duel-a-friend-note = Termina una partida, pulsa «Compartir» y envía el enlace de «Desafiar a un amigo».
link-not-opened = No se pudo abrir el enlace.

set-a-code = Crear un código
set-a-code-note = Que lo descifre un amigo
code-unfinished = Al código le faltan fichas.
hand-over = Ceder el turno
hand-over-note = En este dispositivo
make-a-link = Crear enlace
make-a-link-note = Para enviarlo
friends-code = El código de un amigo
code-of = Código de { $name }
own-code = Tu código
you-set = Elegiste este código: { $code }.
no-answers = Abre la respuesta de un amigo y aparecerá aquí.
code-is-set = Te han preparado un código. ¿Podrás descifrarlo?

standings = Clasificación
score-sheet = Hoja de puntos
turn =
    { $you ->
        [yes] Te toca.
       *[no] Te toca, { $name }.
    }
computer-is-playing = Juega { $name }.
did = { $name }: { $said }
skip = Saltar
skip-in-full = Saltar el turno de la máquina
try-again = Reintentar
dare =
    { $mark ->
        [assisted] { $name } hizo { $score }, con ayuda. Tendrás la misma suerte: ¿puedes superarlo?
        [practice] { $name } hizo { $score }, como práctica. Tendrás la misma suerte: ¿puedes superarlo?
       *[none] { $name } hizo { $score }. Tendrás la misma suerte: ¿puedes superarlo?
    }
computer-dares = { $name } tiene la misma suerte que tú. Gana quien haga más puntos.
chance-to-win = Prob. de ganar
to-beat = Supera { $score }
duel = Duelo
at-this-point = { $name }, a esta misma altura

wins =
    { $you ->
        [yes] Ganas tú
       *[no] Gana { $name }
    }
tie =
    { $all ->
        [yes] Empate
       *[no] Empate: { $names }
    }
in-play = Aún en juego
mark =
    { $mark ->
        [practice] práctica
        [going] y sigue jugando
       *[assisted] con ayuda
    }
rematch = Revancha
send-back = Responder
answers = Amigos con la misma suerte
own-link = Este enlace es tuyo. Las respuestas que abras aparecerán junto a tu resultado.
played-already = Ya jugaste esta partida. La puntuación de tu amigo aparece junto a tu resultado.

played-best =
    { $you ->
        [yes] Tú jugaste mejor.
       *[no] { $name } jugó mejor.
    }
played-alike = Nadie jugó claramente mejor.
luckiest =
    { $you ->
        [yes] Tú tuviste más suerte.
       *[no] { $name } tuvo más suerte.
    }
least-unlucky =
    { $you ->
        [yes] Tú tuviste menos mala suerte.
       *[no] { $name } tuvo menos mala suerte.
    }
review-of = Análisis: { $name }
play-on-here = Seguir jugando aquí

table-of = Mesa de { $players }
duel-with = Duelo · { $name }
scored =
    { $mark ->
        [practice] { $name }: { $score } (práctica)
        [assisted] { $name }: { $score } (con ayuda)
        [going] { $name }: { $score } (y sigue jugando)
       *[none] { $name }: { $score }
    }
wins-heading = Victorias en la mesa
wins-player = Jugador
wins-won = Ganadas
wins-played = Jugadas
your-name = Tu nombre, si quieres
name-is-cut = En el enlace solo caben los primeros { $most } caracteres.
