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
