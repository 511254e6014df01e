lesson-through-check = Sin pasar por jaque

lesson-through-check_cross = No estás en jaque, y g1 es segura. ¿Qué podría salir mal?
    .then = El rey no puede pasar corriendo por una casilla atacada. Esa es también la casilla a la que llega la torre. Por eso, la torre nunca queda atacada al enrocar.

lesson-through-check_three = Imagina que el rey cruza un río de piedra en piedra.
    .hint = ¿De dónde sale el rey, por dónde pasa y dónde se detiene?

lesson-through-check_mend = El alfil de a6 no tiene por qué estropearte la partida.
    .hint = Pon algo en la diagonal, entre a6 y f1.
    .then = Solo tenías que esperar. Cuando el ataque se tapa o desaparece, puedes enrocar.

lesson-through-check_spot = Juegas con las negras. Los atacantes pueden estar muy lejos.
    .hint = Sigue las diagonales que llevan a f8.

lesson-through-check_d8 = Tu rey y tus torres no se han movido. Revisa el viaje del rey por cada lado.
    .hint = La torre blanca de d1 ve toda su columna.
    .then = La torre de d1 vigila d8, así que solo se podía hacer el enroque corto.

lesson-through-check_d1 = Ahora les toca a las blancas mirar a los dos lados.
    .hint = El rey pasaría por d1 en un lado, y por f1 en el otro.

lesson-through-check_last-rook = Las blancas han movido la torre del flanco de rey. La de a1 nunca se ha movido.
    .hint = ¿Por qué casilla pasaría el rey?
    .then = No basta con tener el derecho. El viaje también debe ser seguro.

lesson-through-check_stop = ¿Recuerdas el truco del alfil? Ahora puedes hacerlo tú.
    .hint = Apunta con un alfil a f8.
    .then = El rey negro tiene que esperar en el centro.
