name =
    { $theme ->
        [upper-bonus] El bono superior
        [straight] Las escaleras
        [full-house] El full
        [of-a-kind] Dados iguales
        [chance-box] Reservar el Azar
        [which-box] Elegir casilla
       *[which-dice] Guardar y tirar
    }
tip =
    { $theme ->
        [upper-bonus] juega por el bono superior
        [straight] dale a la escalera su mejor opción
        [full-house] dale una opción al full
        [of-a-kind] guarda los dados iguales
        [chance-box] reserva el Azar para un turno que salga mal
        [which-box] gasta la casilla que menos falta hará
       *[which-dice] guarda los dados que sirvan para las casillas libres
    }
