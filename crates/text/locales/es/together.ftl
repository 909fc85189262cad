you = Tú
player = Jugador { $number }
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

title = Amigos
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
duel-the-computer = Contra el ordenador
duel-note = La suerte es la misma para ambos, y gana quien haga más puntos.
level-note =
    { $level ->
        [easy] Principiante
        [medium] Juega bien
       *[hard] Juega muy bien
    }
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
        [left] se fue
       *[assisted] con ayuda
    }
rematch = Revancha
own-link = Este enlace es tuyo. Las respuestas que abras aparecerán junto a tu resultado.

played-best =
    { $you ->
        [yes] Suerte aparte, tú decidiste mejor.
       *[no] Suerte aparte, { $name } decidió mejor.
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

duel-with = Duelo · { $name }
scored =
    { $mark ->
        [practice] { $name }: { $score } (práctica)
        [assisted] { $name }: { $score } (con ayuda)
        [going] { $name }: { $score } (y sigue jugando)
        [left] { $name }: { $score } (se fue)
       *[none] { $name }: { $score }
    }
wins-heading = Victorias en la mesa
wins-player = Jugador
wins-won = Ganadas
wins-played = Jugadas
your-name = Tu nombre, si quieres
name-is-cut = En el enlace solo caben los primeros { $most } caracteres.
whose-turn =
    { $you ->
        [yes] Te toca
       *[no] Le toca a { $name }
    }
card-is-full = La hoja está llena
no-verdict-yet = No se juzga el juego de nadie hasta que acabe la partida.
parted = Las partidas se separaron en la jugada { $move }.
never-parted = Todas las jugadas fueron iguales.
better-move = Mejor
moves-alike = Las dos eran casi igual de buenas.
show-parting = Ver ese tablero
one-device = Un dispositivo
one-device-note = Por turnos, con ordenadores si quieres
by-link = Turno a turno
by-link-note = Pasa la partida por un chat
by-link-form = El primer jugador empieza aquí. Tras cada turno, un toque envía la partida.
challenge = Retar a un amigo
challenge-note =
    { $over ->
        [yes] A superar tu puntuación, con la misma suerte
       *[no] A esta partida, con la misma suerte
    }
invitation =
    { $over ->
        [yes] Tendrás la misma suerte. ¿Puedes superarlo?
       *[no] Juega la misma partida, con la misma suerte.
    }
players = Jugadores
pace = { $name } hasta aquí
result-kept = El resultado queda guardado. Verás la clasificación al terminar.
send-turn = Enviar a { $name }
play-here = Jugar aquí
waiting-for = Le toca a { $name }. Envía la partida y abre el enlace que te devuelvan.
since = { $name } +{ $points }, { $box }
since-heading = Los últimos turnos
old-link = Ese enlace es de un momento anterior. Así está ahora la partida.
two-continuations = Esta partida ha seguido de dos formas distintas. Esta es la del enlace, y ambas se guardan en Tus partidas.
others-turn = No se puede deshacer el turno de otro jugador.
wins-so-far = Victorias: { LIST($wins, style: "commas") }
wins-of = { $name } ({ $wins })
challenge-daily = Al reto de hoy
