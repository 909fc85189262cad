tab-title = { $game } · TinyGames
all-games = Todos los juegos
score =
    { $assisted ->
        [yes] Con ayuda
       *[no] Puntos
    }
game-controls = Controles del juego

game-actions = Acciones del juego
undo = Deshacer
redo = Rehacer
hint = Consejo
new-game = Nueva partida
menu = Menú

new-game-started = Nueva partida.
started-over = Empezaste de nuevo. Tu partida anterior está guardada.
go-back = Volver a ella
help-warning = Si usas al entrenador o deshaces, la partida será «con ayuda» y lo que sumes después no contará para el récord.
ask-again = Pídelo otra vez para continuar.
help-anyway =
    { $help ->
        [hint] Ver consejo
        [watch] Sí, ver
       *[undo] Sí, deshacer
    }
plays-on-in-copy = Tu resultado se conserva: esto es una copia.
eviction-warning = Tus partidas solo están en este navegador, que podría borrarlas.
keep-safe = Protegerlas
latest-moves = Últimas jugadas
no-moves-yet = Aquí aparecerán tus jugadas.

final-score = Fin de la partida. Puntuación: { $score }.
no-move-to-coach = La partida ha terminado: prueba el Análisis.
play-again = Jugar otra
todays-daily = Reto de hoy
next-daily = Siguiente: { $game }
new-best = ¡Nuevo récord!
perfect-play = Entrenador
streak = Días de racha
first-result = Ya tienes una puntuación que superar.
practice-result = Repetir no cuenta para el récord.
assisted-result =
    { $before ->
        [0] Tuviste ayuda, así que no cuenta para el récord.
       *[other] Tuviste ayuda, así que para el récord solo cuentan los primeros { $before }.
    }
old-best = Tu récord anterior era de { $best }.
best-stands = Tu récord es { $best }.
beats-own-games =
    { $games ->
        [1] Mejor que tu partida anterior.
       *[other] Mejor que { $beaten } de tus últimas { $games } partidas.
    }
own-mean =
    { $games ->
        [1] En tu partida anterior hiciste { $mean }.
       *[other] Tus últimas { $games } partidas promediaron { $mean }.
    }

coach-is-thinking = El entrenador está pensando…
coach-is-playing = Juega el entrenador.
coach-is-reviewing = El entrenador está analizando la partida…
progress = Progreso del entrenador
ranked-moves = Jugadas, de mejor a peor
more = Más
more-in-full = Más jugadas
watch = Ver
watch-in-full = Ver jugar al entrenador
stop = Parar
speed = Velocidad
speed-name =
    { $speed ->
        [0] Lenta
        [1] Normal
        [2] Rápida
       *[3] Máxima
    }

replay-opened =
    { $moves ->
        [one] Repetición de { $moves } jugada.
       *[other] Repetición de { $moves } jugadas.
    }
replay-prompt = Esto es una repetición. Tu partida te espera.
after-move = Tras la jugada { $position } de { $length }
back-to-move = De vuelta en la jugada { $position }.
replay-actions = Acciones de la repetición
position = Posición
step-back = Atrás
play-replay = Ver
step = Avanzar
take-over = Retomar
take-over-in-full = Retomar desde aquí
close-replay = Cerrar la repetición
over-here = Aquí la partida ya terminó: retrocede antes al menos una jugada.
taken-over = Ahora juegas tú.
practice = Práctica
from-a-replay = Desde una repetición
back-to-your-game = De vuelta en tu partida.
cancel-review = Cancelar análisis
back-to-review = De vuelta en el análisis.

restart = Reiniciar
how-to-play = Cómo jugar
watch-the-coach = Ver al entrenador
review-so-far = Analizar hasta aquí
settings = Ajustes de todos los juegos
language = Idioma
automatic = Automático
theme = Tema
theme-name =
    { $theme ->
        [light] Claro
        [dark] Oscuro
       *[system] Sistema
    }
switch-name =
    { $setting ->
        [sound] Sonido
        [haptics] Vibración
        [motion] Reducir movimiento
        [grading] Evaluar mis jugadas
        [arrows] Botones de flecha
       *[characters] Teclas de letras y números
    }
grading-note = Cuenta como ayuda

choose-your-own = Tus opciones y semilla
seed = Semilla
random = Al azar
start = Empezar

keys = Teclas
worked-example = Aprende con un ejemplo paso a paso
undo-keys = Z o Ctrl+Z
redo-keys = Y o Ctrl+Y
pause-keys = Esc o P
start-over = Empezar de nuevo
pause = Pausa

dismiss = Cerrar
not-being-saved = El almacenamiento está bloqueado o lleno, así que tus partidas no se están guardando.
played-in-another-tab = Esta partida también se jugó en otra pestaña. Las dos están en «Tus partidas».
save-damaged = Hay una partida guardada dañada. Se ha apartado, y las demás están a salvo.
save-newer = Una partida guardada con una versión más reciente se ha dejado como estaba. Recarga para actualizar.
no-such-game = Esa partida no está guardada en este navegador. Quizá se eliminó o se jugó en otro lugar.
address-ignored = Se ignoró parte de la dirección.
too-many-parts = Su consulta supera el límite de { $most } partes.
replay-not-opened = No se pudo abrir la repetición.
coach-could-not-answer = El entrenador no pudo responder.
coach-not-loaded = No se pudo cargar el entrenador. Inténtalo de nuevo.
