lesson-rights = El derecho al enroque

lesson-rights_king-walk = Empiezas cada partida con derecho a enrocar. Mira qué fácil es perderlo.
    .ask = Lleva tu rey a e2, y luego de vuelta a e1.
    .then = Todo parece igual que antes. Pero ¿lo es?

lesson-rights_king-back = Tu rey está otra vez en casa, y el camino está libre.
    .then = El tablero no lo muestra todo. Lo que pasó antes también cuenta.

lesson-rights_king-away = Este rey se ha movido a d1. Ninguna de las torres se ha movido.
    .hint = ¿Qué pieza hace falta para los dos enroques?
    .then = El rey solo enroca desde su casilla inicial. Si da un solo paso, ya no podrá enrocar.

lesson-rights_rook-back = Ahora juegas con las negras. Tu torre fue de a8 a b8 y volvió.
    .then = A una torre no le sirve de nada volver.

lesson-rights_other-rook = No te rindas todavía. ¡Tienes dos torres!
    .hint = ¿Qué torre no se ha movido nunca?
    .then = Mover una torre solo estropea el enroque de su lado.

lesson-rights_captured = Puedes estropearle el enroque a tu rival. Mira la gran diagonal de tu alfil.
    .ask = Captura una torre.
    .hint = Sigue las casillas oscuras desde g7.
    .then = Las blancas ya nunca podrán hacer el enroque largo. La torre de ese lado ya no está.

lesson-rights_replaced = Las negras capturaron tu torre de h1. Tu otra torre dio un rodeo y capturó el alfil, así que vuelve a haber una torre en la esquina.
    .then = Solo sirve la torre que empezó la partida en esa esquina.

lesson-rights_promoted = Tu peón se convirtió en una torre nueva, y esa torre fue a h8. Tu rey nunca se ha movido.
    .hint = Una de estas torres lleva toda la partida en su esquina.
    .then = La vieja torre de a8 podía enrocar. Una torre que antes fue peón nunca puede enrocar.

lesson-rights_once = Las blancas ya han hecho muchas cosas, y su rey está en e1.
    .hint = Mira la cuarta jugada de las blancas.
    .then = El enroque es una jugada de rey, así que solo puedes hacerlo una vez por partida.

lesson-rights_keep = ¡Jaque! Piensa antes de tocar tu rey.
    .hint = Pon algo entre el alfil y tu rey.
    .then = Ya no estás en jaque, y aún podrás enrocar más tarde.

lesson-rights_force = Aquí tienes un truco para usar contra tu rival.
    .ask = Cambia las damas para que el rey negro tenga que moverse.
    .hint = La columna d está abierta de par en par.
    .then = El rey negro capturó tu dama, y ya no podrá enrocar en esta partida.
