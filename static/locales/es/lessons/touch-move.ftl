lesson-touch-move = Pieza tocada, pieza jugada

lesson-touch-move_king-first = En un torneo, si tocas una pieza a propósito, debes moverla si se puede. El árbitro vigila que se cumplan las reglas, y aquí la torre no saltará sola.
    .ask = Pon tu rey en g1, y luego tu torre en f1.
    .then = Primero el rey y después la torre, con una sola mano. Así nunca hay problema.

lesson-touch-move_rook-first = Ahora hazlo al revés. Estas son las reglas de la FIDE, la federación mundial de ajedrez.
    .ask = Toca tu torre de h1, y luego tu rey.

lesson-touch-move_pay = Tocaste la torre y después el rey. Eso ya no se puede deshacer.
    .hint = La primera pieza que tocaste tiene que moverse, ella sola.
    .then = Esa torre ya nunca podrá enrocar.

lesson-touch-move_finish = Juegas con las negras, y has soltado tu rey en g8. Ya es tarde para cambiar de idea.
    .hint = A la torre aún le falta pasar al otro lado.

lesson-touch-move_illegal = Las blancas quieren enrocar, pero no han visto el alfil de c5.
    .hint = Aquí el enroque es ilegal. Pero cuenta como jugada de una pieza: ¿de cuál?
    .then = ¡Primero mira, y después toca!

lesson-touch-move_illegal-black = Juegas con las negras, y has tocado tu rey y luego tu torre. Has visto el alfil de a3 demasiado tarde.
    .hint = No puedes enrocar, pero tocaste primero el rey.
    .then = Tocar sin pensar te ha costado el enroque para toda la partida.

lesson-touch-move_stuck = Esta vez las blancas se han olvidado del alfil de f1.
    .hint = ¿Tiene el rey alguna jugada?

lesson-touch-move_adjust = Tu torre está mal colocada. En tu turno puedes acomodarla, si avisas antes.
    .ask = Pulsa «Compongo», y luego toca la torre de h8.
    .then = También puedes decirlo en francés: j'adoube.

lesson-touch-move_two-hands = Enrocar con las dos manos parece rápido. Mira qué opina un árbitro de la FIDE.
    .ask = Pulsa «Dos manos», pon el rey en g1 y la torre en f1, y pulsa el reloj.

lesson-touch-move_us = Estados Unidos tiene su propio reglamento. Quizá te digan que permite tocar primero la torre. Has tocado tu torre, y luego tu rey.
    .hint = Ese reglamento cambió en 2015.
    .then = Desde 2015, la regla principal de Estados Unidos coincide en esto con la de la FIDE.

lesson-touch-move_us-variation = Algunos torneos de Estados Unidos aún usan la regla anterior, que te perdona. Estás en uno de ellos y has tocado tu torre.
    .ask = Enroca de todos modos: el rey a g8, y luego la torre a f8.
    .then = Empieza por el rey, y nunca tendrás que preguntar qué regla se usa.

lesson-touch-move_let-go = Un último descuido. Tus dedos sueltan el rey a medio camino.
    .ask = Suelta tu rey en f1.
    .then = Fue una jugada legal, así que vale. ¡No lo sueltes hasta llegar a g1!

lesson-touch-move_late = Enrocaste y tu rey quedó en jaque, pero nadie lo vio hasta tres jugadas después. Aun así, en una partida a ritmo estándar, el árbitro vuelve a poner todo como estaba.
    .hint = Tocaste primero tu rey.
    .then = Además, tu rival recibe dos minutos más.

lesson-touch-move_late-blitz = Las negras acaban de enrocar pasando por jaque, y han pulsado el reloj.
    .hint = Si no hay un árbitro mirando, son los jugadores quienes tienen que vigilar.
    .then = Así que, en una partida relámpago, reclama antes de mover.

lesson-touch-move_lapse = Las blancas acaban de enrocar, pero tocaron primero la torre. Puedes llamar al árbitro, siempre que tú no hayas tocado ninguna pieza.
    .ask = Toca tu caballo de g8.
    .then = Ahora ya es tarde para reclamar, y el enroque de las blancas vale.
