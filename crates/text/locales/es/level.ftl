said =
    Juegas a un nivel de { $unit ->
        [drops] { $value } bloques
        [guesses] { $value } intentos por código
       *[points] { $value } puntos
    }, { $wide ->
        [yes] aunque aún podría ser de { $low } a { $high }
       *[no] { $margin } arriba o abajo
    }.{ $vowel ->
       *[no] {""}
    }
heading = Nivel
working = Calculando tu nivel…
failed = El entrenador no pudo calcular tu nivel.
basis =
    { $games ->
        [1] Es la media que cabe esperar de ti, según las jugadas y el resultado de una partida.
       *[other] Es la media que cabe esperar de ti, según las jugadas y los resultados de tus últimas { $games } partidas.
    }
trend =
    { $trend ->
        [better] Estás mejorando, más de lo que explica la suerte.
        [worse] Tu nivel ha bajado, más de lo que explica la suerte.
       *[none] Por ahora ningún cambio se distingue de la suerte.
    }
