title = Aprender
course = Curso
go-on =
    { $first ->
        [yes] Empezar el curso
       *[no] Continuar
    }
stars = Estrellas: { $stars } de { $all }
worth-of-rules =
    Los jugadores programados que solo saben esto { $unit ->
        [drops] aguantan unos { $mean } bloques en Exprés
        [guesses] necesitan { $mean } intentos o más
       *[points] logran unos { $mean } puntos
    }.
worth-in-percent =
    Con esto, los jugadores programados { $unit ->
        [drops] aguantan en Exprés cerca de un { $gain } más
       *[points] puntúan cerca de un { $gain } más
    }.
worth-in-guesses = Con esto, los jugadores programados ahorran unos { $guesses } intentos por código.
worth-in-codes = Con esto, los jugadores programados ahorran un intento cada { $codes } códigos, más o menos.
offer = ¿Es tu primera vez? Un capítulo corto te enseña.
take-offer = Enséñame
no-such-chapter = No hay ningún capítulo llamado «{ $name }».
no-such-theme = No hay acertijos del tema «{ $name }».
not-saved = El almacenamiento está bloqueado o lleno, así que no se guardan tus estrellas ni tu índice.
rated-puzzles = Acertijos con índice
rated-note =
    { $sure ->
        [yes] Tu índice es { $rating }
       *[no] Tu índice ronda { $rating }
    }
unrated-note = Se adaptan a ti
mistakes = Tus errores
mistakes-note = Por repasar: { $due }
weakest = Tema más flojo
themes = Acertijos por tema
theme-note =
    { $tried ->
        [0] Sin probar
       *[other] { $solved } de { $tried } resueltos
    }
no-level = Termina una partida sin ayuda para ver tu nivel.
actions = Acciones del capítulo
setting = El entrenador prepara el tablero…
stage = Etapa { $number } de { $all }
moves-left =
    { $moves ->
        [one] Queda { $moves } jugada.
       *[other] Quedan { $moves } jugadas.
    }
no-poor-move = No hagas ninguna mala jugada.
short = Tras «{ $move }», puede que no basten las jugadas que quedan.
last-short = «{ $move }» gasta la última jugada sin lograr el objetivo.
lost = Tras «{ $move }», se puede perder la partida.
taken-back = Se deshace la jugada.
try-this = Prueba «{ $move }».
stage-done =
    { $stars ->
        [3] ¡Hecho, sin un fallo!
        [2] Hecho, con un fallo o un consejo.
       *[other] Hecho. Repítela para ganar más estrellas.
    }
chapter-done =
    { $whole ->
        [yes] Has terminado este capítulo.
       *[no] Era la última etapa. Aún quedan algunas por resolver.
    }
its-puzzles = Sus acertijos
next-chapter = Capítulo siguiente
all-chapters = Todos los capítulos
again = Repetir
the-idea = Idea
