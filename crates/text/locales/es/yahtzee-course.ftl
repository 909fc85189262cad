title =
    { $chapter ->
        [rules] El primer turno
        [of-a-kind] Dados iguales
        [straight] Las escaleras
        [upper-bonus] El bono superior
        [chance-box] Reservar el Azar
        [which-dice] Dados para casillas libres
       *[which-box] Qué sacrificar
    }
idea =
    { $chapter ->
        [rules] Tira hasta tres veces, y entre tiradas guarda los dados que quieras conservar. Luego anota en una casilla libre, que muestra lo que daría.
        [of-a-kind] Casi todas las casillas premian los dados iguales, así que usa tus tiradas para reunir un número. Guarda todos los del más repetido: solo pueden aumentar.
        [straight] Las dos escaleras dan 30 y 40, y rara vez salen solas. Mientras quede una libre, guarda cuatro dados seguidos, o tres si no tienes nada mejor.
        [upper-bonus] Con 63 en las casillas superiores ganas 35 más. Tres de cada número suman justo 63, así que compara cada casilla con tres de su número.
        [chance-box] El Azar admite cualquier tirada: salva de un cero un turno tardío, y aun entonces da 23 de media. Anota una mala tirada en una casilla barata, y resérvalo.
        [which-dice] Solo vale la pena guardar dados para una casilla libre. Mira la tarjeta antes de guardar, y suelta una pareja si su casilla está llena.
       *[which-box] Una casilla vale lo que da ahora, menos lo que daría después. Llena las difíciles cuando puedas, y si nada encaja, sacrifica la que menos pierde.
    }
example =
    { $chapter ->
        [rules] Aquí se guardan los treses, y la última tirada forma un full.
        [of-a-kind] Aquí dos cincos pasan a ser cuatro, para 20 puntos en Cincos.
        [straight] Aquí se guarda 2-3-4-5, y en la última tirada un 6 completa la escalera larga.
        [upper-bonus] Aquí cuatro seises van a Seises por 24, aunque Póker daría 28.
        [chance-box] Aquí una mala tirada va a Unos por 2, aunque Azar daría 15.
        [which-dice] Aquí Seises está llena, así que se guardan los cuatros y se tiran los seises.
       *[which-box] Aquí nada encaja, así que el cero va a Yahtzee, la casilla más improbable.
    }
term =
    { $term ->
        [turns] { $number ->
            [1] Juega este turno.
           *[other] Juega { $number } turnos.
        }
        [bonus] Gana el bono superior.
       *[box] { $number ->
            [0] Anota puntos en { $box }.
           *[other] Anota { $number } o más en { $box }.
        }
    }
