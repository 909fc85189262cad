well-found = ¡Bien visto!
try-another = Prueba otra jugada.
named = { $name }.
in-the-guide = En la guía: { $theme }
actions = Acciones de lecciones y acertijos
answer = Solución
answer-in-full = Mostrar la solución
before = Antes
before-in-full = Antes de la jugada
after = Después
after-in-full = Después de la jugada
position-again = La posición antes de la jugada.
skip = Saltar
next = Siguiente
finish = Terminar

lessons = Lecciones
start = Empezar
lesson-count =
    { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
no-lessons = Ninguna jugada costó tanto como para merecer una lección.
lesson-done = Hecha
kept-as-puzzles =
    { $count ->
        [one] { $count } error se guarda como acertijo.
       *[other] { $count } errores se guardan como acertijos.
    }
lesson = Lección { $number } de { $all }
lesson-task = En la jugada { $number } se eligió «{ $move }». Busca una mejor.
other-secret = Aquí el código oculto puede no ser el de la partida.

puzzles = Acertijos
todays-puzzle = Acertijo diario
todays-puzzle-note = Encuentra la jugada
daily-puzzle = Acertijo, { $day }
own-puzzle = Acertijo { $number } de { $all }
setting = El entrenador prepara un acertijo…
find =
    { $mistake ->
        [yes] Busca una buena jugada.
       *[no] Busca la mejor jugada.
    }
daily-lead =
    { $tried ->
        [yes] Ya probaste el acertijo de este día, así que ahora no cuenta.
       *[no] Todos tienen este acertijo del día.
    }
from-your-game = Esto salió mal en una partida que analizaste.
seen-before = Ya fallaste este acertijo antes.
none-due = No tienes errores pendientes, así que este acertijo es nuevo.
no-more-due = Ese era el último pendiente, así que este acertijo es nuevo.
comes-back =
    { $days ->
        [1] Volverá mañana.
       *[other] Volverá dentro de { $days } días.
    }
learnt = Resuelto dos veces: ya no volverá.
not-read = No se pudieron leer tus acertijos, porque este navegador bloquea el almacenamiento.
not-saved = El almacenamiento está bloqueado o lleno, así que tus acertijos no se están guardando.
rating-change = Tu índice es ahora { $rating } ({ $change }).
rated-puzzle = Acertijo de índice { $rating }
not-rated = Ya te salió este, así que no cambia tu índice.
shared-puzzle =
    TinyGames, acertijo de { $game } del { $day }: { $solved ->
        [yes] di con la mejor jugada a la primera. ¿Y tú?
       *[no] este pudo conmigo. ¿Encuentras la mejor jugada?
    }
none-in-stock = No tiene ningún acertijo así.
