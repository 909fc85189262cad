title = Clasificación
title-note = Pega resultados de un chat
paste-label = Pega un trozo del chat. Cada resultado que contenga entra en la clasificación.
add = Añadir resultados
found =
    { $results ->
        [one] Se encontró { $results } resultado y se comprobó reproduciéndolo.
       *[other] Se encontraron { $results } resultados y se comprobaron reproduciéndolos.
    }
none-found = Este texto no tiene ningún resultado. Un resultado es el enlace que envía Compartir al acabar una partida.
left-out = Se omitió un enlace ({ $name }).
too-many = El texto supera el límite de { $most } resultados.
not-kept = El almacenamiento está bloqueado o lleno, y no se pudieron guardar los resultados.
nobody = Un amigo
me = Yo
own = { $name } (tú)
line = { $rank }. { $result }
compare = Comparar
compare-with = Comparar con { $name }
play = Jugar esta partida
share = Compartir la clasificación
place = Puesto { $rank } de { $results }
