lesson-clear-path = Despeja el camino

lesson-clear-path_crowded = ¿Por qué no enrocar en la primera jugada?
    .then = Todas las casillas entre el rey y la torre deben estar vacías.

lesson-clear-path_blockers = Dos piezas estorban en tu flanco de rey. Ahora mira el otro lado.
    .hint = Mira cada casilla entre el rey y la torre de a1.
    .then = Tres aquí y dos allá. Por eso el enroque corto suele ser más rápido.

lesson-clear-path_clear = Tu caballo ya salió. Solo queda una pieza en el camino.
    .ask = Mueve tu alfil, y luego enroca.
    .hint = El peón de g3 le ha abierto una puerta al alfil.
    .then = Si hay una pieza en el camino, solo tienes que esperar. Puedes enrocar después.

lesson-clear-path_black-empty = Juegas con las negras, y estás haciendo planes.
    .hint = La torre también necesita espacio, no solo el rey.

lesson-clear-path_b8 = Tu alfil y tu dama ya salieron.
    .hint = Sigue el viaje de la torre, además del viaje del rey.
    .then = El rey nunca pisa b8, pero la torre tiene que pasar por ahí.

lesson-clear-path_b1 = Ahora las blancas tienen el mismo problema.
    .hint = ¿Quién sigue en casa entre tu rey y la torre de a1?
    .then = Con b1 vacía, la torre puede pasar.

lesson-clear-path_enemy = Un caballo blanco ha llegado a g8. ¿Podría tu rey enrocar y comérselo?
    .then = El enroque nunca captura, y nunca salta sobre una pieza enemiga.

lesson-clear-path_ready = Mira tu primera fila, a la izquierda y a la derecha.
    .hint = ¿Ya salieron todas las piezas que había entre el rey y la torre?
