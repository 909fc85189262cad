views = Vistas
game = Juego
tab =
    { $tab ->
        [daily] Hoy
        [statistics] Estadística
        [data] Datos
       *[games] Partidas
    }
open = Abrir
assisted = Con ayuda
unfinished = Sin terminar
time = { $time }
short-date = { $day }
play-first = Jugar a { $game }
side-by-side = { $first } · { $second }
games-missing = Este navegador bloquea el almacenamiento, así que las partidas anteriores no aparecen aquí ni se exportan.
pages-apart = Al abrir desde el disco, Firefox guarda por separado las partidas de cada página. Las de cada juego están en el menú de su página.
import-on-its-page = Al abrir desde el disco, Firefox guarda por separado las partidas de cada página. Importa esta en la página de { $game }.

no-games = Aún no hay partidas
no-games-note = Cada partida se guarda aquí desde la primera jugada, para continuarla, volver a verla o analizarla.
points-and-state =
    { $finished ->
        [yes] Terminada con { $points }
       *[no] Sin terminar, con { $points }
    }
on-the-board = En el tablero
shown = { $first } a { $last } de { $all }
newer-games = Más recientes
older-games = Más antiguas
delete = Eliminar
keep = Conservar
delete-question = ¿Eliminarla, también de las estadísticas?
takes-day = El { DATE($day, style: "long") } dejará de contar para tu racha.
deleted = Partida eliminada.
played-on-since = Esa partida se siguió jugando en otra pestaña, así que no se eliminó.
not-deleted = No se pudo eliminar la partida: el almacenamiento está bloqueado.

longest = Racha más larga
daily-rules = Tu primer intento da la puntuación del día; los demás son práctica. Un día entra en tu racha cuando terminas cualquiera de sus partidas que hayas jugado ese día.
month = { DATE($day, style: "month") }
weekday = { DATE($day, style: "weekday") }
month-before = Mes anterior
month-after = Mes siguiente
on-the-day = En su día
on-another-day = Otro día
day-unplayed =
    { $to-come ->
        [yes] { DATE($day, style: "long") }: aún no disponible
       *[no] { DATE($day, style: "long") }: sin jugar
    }
day-unfinished = { DATE($day, style: "long") }: sin terminar
day-done = { DATE($day, style: "long") }: hecho, sin puntuación
day-scored =
    { $on-the-day ->
        [yes] { DATE($day, style: "long") }: terminado con { $score }
       *[no] { DATE($day, style: "long") }: terminado otro día con { $score }
    }

hub-continue = Continuar
hub-in-play = También en juego
hub-puzzle-done =
    { $solved ->
        [yes] Resuelto
       *[no] Intentado
    }
hub-under-way = En curso
hub-done = Hecho
hub-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }

nothing-to-count = Aún no hay nada que contar
nothing-to-count-note = Termina una partida y aquí verás el gráfico de tus puntuaciones.
options = Opciones
unassisted = Sin ayuda
played = Partidas
mean = Promedio
what-assisted-means = Si pides un consejo, deshaces o ves jugar al entrenador, la partida pasa a ser «con ayuda». Los puntos logrados antes sí cuentan para el récord.
unfinished-count =
    { $count ->
        [one] { $count } partida sin terminar solo cuenta para el récord.
       *[other] { $count } partidas sin terminar solo cuentan para el récord.
    }
recent-scores = Puntuaciones recientes
costliest-themes = Dónde pierdes más
themes-games =
    { $games ->
        [one] En la partida que has analizado.
       *[other] En tus últimas { $games } partidas analizadas.
    }
theme-cost =
    { $times ->
        [1] Una vez.
       *[other] { $times } veces.
    }
tiles-reached = Fichas alcanzadas
tile = Ficha
share-of-games = Parte de las partidas
your-puzzles = Tus acertijos
puzzles-due =
    { $due ->
        [0] Ninguno pendiente hoy, de { $all } por aprender.
        [one] { $due } pendiente hoy, de { $all } por aprender.
       *[other] { $due } pendientes hoy, de { $all } por aprender.
    }
highest-scores = Mejores puntuaciones
score = Puntos
rank = Puesto
begun = Inicio
chart =
    { $games ->
        [one] { $name } de { $games } partida: { $latest }.
       *[other] { $name } de { $games } partidas, desde la más antigua: entre { $least } y { $most }, con { $latest } en la última.
    }
as-table = { $name } como tabla

back-up = Copiar o trasladar
file-holds =
    { $games ->
        [one] Todo va en un solo archivo: { $games } partida, con sus estadísticas. Lo que importes se añade a lo que ya hay.
       *[other] Todo va en un solo archivo: { $games } partidas, con sus estadísticas. Lo que importes se añade a lo que ya hay.
    }
import = Importar
exported =
    { $games ->
        [one] Se exportó { $games } partida.
       *[other] Se exportaron { $games } partidas.
    }
exported-in-part =
    { $games ->
        [one] Solo se exportó { $games } partida. Si había otras anteriores, faltan, porque este navegador bloquea el almacenamiento.
       *[other] Solo se exportaron { $games } partidas. Si había otras anteriores, faltan, porque este navegador bloquea el almacenamiento.
    }
in-files = Están en { $files } archivos: importa cada uno.
checking = Comprobando la partida { $done } de { $all }…
added =
    { $games ->
        [0] No se añadió ninguna partida.
        [one] Se añadió { $games } partida: { LIST($kinds, style: "commas") }.
       *[other] Se añadieron { $games } partidas: { LIST($kinds, style: "commas") }.
    }
of-game = { $count } de { $game }
brought-up-to-date =
    { $games ->
        [one] Se actualizó { $games } partida.
       *[other] Se actualizaron { $games } partidas.
    }
already-here =
    { $games ->
        [one] { $games } partida ya estaba aquí.
       *[other] { $games } partidas ya estaban aquí.
    }
of-unknown-kind =
    { $games ->
        [one] { $games } partida requiere una versión más reciente. Se conserva y se incluye al exportar.
       *[other] { $games } partidas requieren una versión más reciente. Se conservan y se incluyen al exportar.
    }
puzzles-imported =
    { $puzzles ->
        [one] Se añadió o actualizó { $puzzles } acertijo.
       *[other] Se añadieron o actualizaron { $puzzles } acertijos.
    }
settings-imported =
    { $settings ->
        [one] Se tomó { $settings } ajuste del archivo.
       *[other] Se tomaron { $settings } ajustes del archivo.
    }
unreadable =
    { $saves ->
        [one] { $saves } partida guardada está dañada o es de una versión más reciente. No se borra nada: se incluye al exportar.
       *[other] { $saves } partidas guardadas están dañadas o son de una versión más reciente. No se borra nada: se incluyen al exportar.
    }
nothing-imported = No se importó nada.
file-too-large = El archivo supera el límite de 200 MB o de 2 000 000 de valores. Ninguna exportación es tan grande.
file-unread = No se pudo leer el archivo.
file-empty = El archivo está vacío.
file-cut = El archivo está cortado: le falta el final.
file-not-json = El archivo no es JSON válido (línea { $line }, columna { $column }).
file-foreign = El archivo no es una exportación de TinyGames, que incluiría "format": "tinygames".
file-newer = El archivo está en el formato { $format }, que requiere una versión más reciente.
file-altered = El archivo está alterado ({ $detail }).
no-room = El almacenamiento de este navegador está bloqueado o lleno.
game-unusable = No se puede usar la partida { $number } del archivo.
puzzle-unusable = No se puede usar el acertijo { $number } del archivo.
friend-unusable = No se puede usar la partida de amigo { $number } del archivo.
game-altered = Sus datos están alterados ({ $detail }).
game-id = Su identificador, «{ $id }», no se compone solo de letras, cifras y guiones.
game-forks = El archivo supera el límite de { $most } versiones de una partida.
game-field = Su campo «{ $field }» está fuera de rango.

keeping = Cómo protegerlas
only-here = Tus partidas solo están en este dispositivo, y se pierden al borrar los datos del navegador.
may-be-cleared =
    { $promised ->
        [yes] El navegador ha aceptado no borrarlos para liberar espacio.
       *[no] El navegador puede borrarlos por su cuenta si le falta espacio.
    }
safari-deletes = Safari, y cualquier navegador en un iPhone o iPad, puede borrar tus partidas tras 7 días de uso sin visitar este sitio.
install-in-safari = Con la app instalada no pasa: elige Compartir y luego añádela a la pantalla de inicio o al Dock. Empieza vacía, así que primero exporta aquí y luego importa allí.
install-from-menu = Si el menú de tu navegador permite instalar este sitio, así estarán más seguras.
install = Instalar
ask-to-keep = Pedir que las conserve
will-keep = El navegador no borrará tus partidas para liberar espacio.
will-not-keep = El navegador dijo que no. Quizá acepte si instalas el sitio o lo añades a favoritos.

open-link = Abrir un enlace o registro
open-link-note = Un desafío o una repetición de cualquier copia del sitio.
link-or-record = Enlace o registro
paste-here = Pégalo aquí
not-opened = No se pudo abrir.
link-empty = No hay ningún enlace ni registro que abrir.
link-is-export = Es una exportación. Guárdala como archivo y pulsa Importar.
link-several = Contiene varias partidas. Pégalas de una en una.
unknown-game = Esta versión no tiene el juego «{ $game }».
paste-on-its-page = Esta partida es demasiado larga para un enlace. Pégala en la página de { $game }.

copy = Copiar
send = Enviar
cannot-copy = Este navegador no deja que la página copie. Copia el texto de abajo.
too-long-for-a-chat = Con todas las jugadas, el enlace superaría los { $most } caracteres que admiten los chats. Envía un archivo: se abre con Importar, en Tus partidas.
save-as-file = Guardar la partida como archivo
links-on-disk = Esta copia se ejecuta desde tu disco, así que tu amigo debe pegar el mensaje en la página de cualquier juego.
shared-daily =
    { $practice ->
        [yes] Reto diario de { $game }, { DATE($day, style: "year") } (práctica)
       *[no] Reto diario de { $game }, { DATE($day, style: "year") }
    }
shared-score =
    { $finished ->
        [yes] { $assisted ->
            [yes] Puntuación: { $score } (con ayuda).
           *[no] Puntuación: { $score }.
        }
       *[no] { $assisted ->
            [yes] Puntuación hasta ahora: { $score } (con ayuda).
           *[no] Puntuación hasta ahora: { $score }.
        }
    }
shared-entered = { $game }: { $kind }
learning-imported =
    { $entries ->
        [one] Se añadió { $entries } resultado del curso o de los acertijos.
       *[other] Se añadieron { $entries } resultados del curso y de los acertijos.
    }
learning-unusable = No se puede usar la entrada { $number } de «learning» del archivo.
copied = Copiado. Pégalo en un chat.
with-link = Con un enlace a la partida
links-and-files = Enlace de repetición y archivo
replay-link = Enlace de repetición
whole-message = El mensaje, con su enlace
