close = Cerrar
play = Jugar
resume = Continuar
replay = Repetición
review = Análisis
share = Compartir
export = Exportar
practise = Practicar
your-games = Tus partidas
best = Récord
daily-name =
    { $practice ->
        [yes] Práctica, { $day }
       *[no] Reto diario, { $day }
    }
no-figure = –
percent = { $share }

stopped = Algo salió mal
stopped-advice = Esta página dejó de funcionar. Recárgala para seguir desde tu última jugada guardada.
reload = Recargar
