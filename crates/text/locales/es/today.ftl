title = Hoy
title-note = La misma suerte para todos
unplayed = Sin jugar
par-of = Par { $score }
par = Par (Medio)
par-note = El par es lo que saca el ordenador de nivel medio con la misma suerte.
no-streak = Termina cualquiera para empezar una racha.
streak-at-stake = Termina cualquiera para mantener tu racha ({ $days }).
next-day =
    { $hours ->
        [0] Nuevas partidas en { $minutes } min
       *[other] Nuevas partidas en { $hours } h { $minutes } min
    }
share = Compartir el día
shared-heading = TinyGames, { DATE($day, style: "year") }
due = { $puzzles } por repasar
milestones = Hitos
reached = Por primera vez: { $milestone }
reached-on = { DATE($day, style: "year") }
not-reached = Aún no
milestones-note = Cuentan en partidas con opciones predefinidas, hasta la primera ayuda.
milestone =
    { $kind ->
        [tile] La ficha { $number }
        [chain] Una cadena de { $number }
        [drops] { $number } bloques en una partida
        [bonus] El bono superior
        [yahtzee] Cinco iguales
        [score] { $number } puntos
        [guesses] Un código en { $number } intentos
       *[codes] { $number ->
            [1] Un código descifrado
           *[other] { $number } códigos en una partida
        }
    }
finished =
    { $days ->
        [one] { $days } día terminado
       *[other] { $days } días terminados
    }
