your-games = Tus partidas
games-not-loaded = No se pudieron cargar tus partidas guardadas. Inténtalo de nuevo.
language = Idioma
automatic = Automático

description = Pequeños juegos para cualquier pantalla, con un entrenador que te enseña a jugar mejor. Sin cuenta, sin anuncios y sin rastreo.
tagline = Cada juego tiene un entrenador que te enseña a jugar mejor, y funciona sin conexión.
play = Jugar
learn = Aprender
friends = Amigos
today = Hoy
daily-note = Igual para todos
how-to-play = Cómo jugar
no-game = Aún no hay ningún juego publicado.
promise = Sin cuenta, sin anuncios y sin rastreo. Todo se queda en tu dispositivo.
only-here = Tus partidas solo están en este navegador, que podría borrarlas.
install-or-export = Instalar o exportar

guide-title = Cómo jugar a { $game }
guide-description = { $summary } Las reglas, con un ejemplo paso a paso.
play-game = Jugar a { $game }
all-games = Todos los juegos
site = Sitio

marked = { $piece } (resaltado)
piece-empty = vacía
piece-red = Rojo
piece-yellow = Amarillo
piece-green = Verde
piece-blue = Azul
piece-purple = Morado
piece-orange = Naranja
piece-filled = marca llena
piece-hollow = marca hueca

boot-no-webassembly = Este juego necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
boot-too-old = Este navegador es demasiado antiguo para este juego. Actualízalo.
boot-failed = No se pudo iniciar el juego:
try-the-chapter = Pruébalo en el capítulo «{ $title }»
