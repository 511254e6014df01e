lesson-famous-games = Enroques famosos

lesson-famous-games_lasker-right = Londres, 1912. Edward Lasker ha entregado su dama para perseguir al rey de George Thomas por todo el tablero.
    .hint = ¿Se han movido alguna vez el rey blanco o la torre de a1?
    .then = No lo olvides.

lesson-famous-games_lasker-hunt = Eres Lasker. ¡Sigue persiguiendo a ese rey!
    .ask = Da jaque con tu alfil en e2, y luego con tu torre en h2.
    .then = El rey negro ha caminado hasta tu primera fila.

lesson-famous-games_lasker-mate = Lasker terminó la partida con Rd2, jaque mate. Solo había otra forma de hacerlo.
    .ask = Busca el jaque mate que Lasker no jugó.
    .hint = Mueve tu rey y tu torre a la vez.
    .then = El enroque puede dar jaque, e incluso jaque mate.

lesson-famous-games_morphy = Nueva Orleans, 1850. Paul Morphy empezó sin su torre de dama, para darle una oportunidad a su rival. ¡Mira dónde está ahora el rey negro!
    .hint = Tu torre de h1 podría atacar por la primera fila, pero tu rey está en su camino.
    .then = ¡Qué final! La partida también se ha publicado con fecha de 1858.

lesson-famous-games_day-chase = Lugano, 1968. Eres Lawrence Day, y el rey de Lodewijk Prins está huyendo.
    .ask = Da jaque con tu dama en e4.
    .then = Day escribió que Prins se rindió aquí. Pero las colecciones de partidas muestran cómo podría haber seguido.

lesson-famous-games_day-mate = En esas jugadas de más, el rey blanco huye hasta tu esquina. Re7 sería jaque mate, pero hay una forma más vistosa.
    .ask = Da jaque mate enrocando.
    .hint = Te queda una torre.
    .then = Un final precioso, aunque probablemente nunca se jugó en el tablero.

lesson-famous-games_first-castle = Dublín, 1973. Eres Wolfgang Heidenfeld y juegas contra Nick Kerins. ¡Recuerda esta jugada!

lesson-famous-games_second-castle = Mucho después, en la misma partida, tu rey ha vuelto a e1. La torre de a1 parece lista.
    .then = Heidenfeld enrocó de verdad por segunda vez, ¡y la partida siguió! Era ilegal, y de todos modos perdió.

lesson-famous-games_late = Esta es la partida de Bobotsov contra Ivkov, de 1966. ¡Ya van por la jugada 46!
    .hint = ¿Hay alguna regla que diga hasta cuándo se puede enrocar?
    .then = Bobotsov enrocó aquí. El derecho nunca se pierde por el paso del tiempo.
