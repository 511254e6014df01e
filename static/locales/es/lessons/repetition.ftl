lesson-repetition = ¿La misma posición?

lesson-repetition_dance = Cuando la misma posición aparece tres veces, un jugador puede reclamar tablas. Vamos a repetir una.
    .ask = Lleva tu caballo a f3, y luego de vuelta a g1.
    .then = Es la segunda vez que aparece esta posición.

lesson-repetition_third = Los caballos han vuelto a bailar: ida y vuelta.
    .hint = ¿Cuántas veces has visto esta posición en el turno de las blancas?

lesson-repetition_rook-dance = Juegas con las negras, y podrías enrocar ya. En vez de eso, prueba a bailar con tu torre.
    .ask = Lleva tu torre a g8, y luego de vuelta a h8.
    .then = Todas las piezas están otra vez donde estaban.

lesson-repetition_different = El tablero se ve igual. Pero ¿es la misma posición?
    .then = Se ha perdido un derecho al enroque, así que la posición es nueva.

lesson-repetition_blocked = Aquí tu alfil está en el camino, así que de todos modos aún no podrías enrocar.
    .ask = Lleva tu torre a g1, y luego de vuelta a h1.
    .then = Esta también es una posición nueva. Lo que cuenta es el derecho, aunque todavía no puedas usarlo.

lesson-repetition_miles = Tilburgo, 1986. Eres Tony Miles y juegas contra Anatoli Kárpov. Tu rey y tus torres no se han movido.
    .ask = Lleva tu torre a la casilla a4, y luego de vuelta a la casilla a8.
    .then = Después, los jugadores repitieron el mismo baile una vez más.

lesson-repetition_karpov = Kárpov vio el tablero así después de sus jugadas 22, 24 y 26. Reclamó tablas.
    .hint = ¿Tenían las negras los mismos derechos las tres veces?
    .then = La reclamación de Kárpov fue rechazada, y le costó unos minutos de su reloj. Aun así, los jugadores acordaron tablas.

lesson-repetition_claim = Miles podría haber reclamado correctamente, diciéndole al árbitro su siguiente jugada.
    .ask = Haz la jugada con la que una posición sí aparece por tercera vez.
    .hint = ¿Qué hicieron las negras en las jugadas 22 y 24?
    .then = Cada vez que la torre estuvo en a4, ya no podía enrocar. Así que esas tres posiciones sí son la misma.
