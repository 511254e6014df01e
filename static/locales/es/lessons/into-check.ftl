lesson-into-check = Sin quedar en jaque

lesson-into-check_land = Has avanzado tu peón f, y el camino está libre.
    .then = Ninguna jugada puede dejar a tu rey en jaque, y el enroque tampoco. Recuerda las tres cosas: sin estar en jaque, sin pasar por jaque y sin quedar en jaque.

lesson-into-check_mend = El alfil de c5 sigue mirando a g1.
    .hint = ¿Puedes poner algo en d4?
    .then = Con la diagonal cerrada, g1 es segura.

lesson-into-check_black-three = Juegas con las negras. Antes de enrocar, revisa siempre todo el viaje del rey.
    .hint = Salida, paso y llegada.
    .then = ¿Está atacada aquí alguna de esas casillas?

lesson-into-check_g8 = Ahora búscale una casa a tu rey.
    .hint = En la columna g no hay peones.
    .then = La torre blanca vigila g8, así que fuiste por el otro lado.

lesson-into-check_black-long = Aquí tienes otra posición. El viaje largo también tiene sus peligros.
    .hint = Cuenta solo las casillas que usa el rey.

lesson-into-check_c8 = Ya sabes qué revisar. Tu rey y tus torres no se han movido.
    .hint = Mira la columna c y la columna g.

lesson-into-check_c1 = Vuelves a jugar con las blancas, con derecho a los dos enroques.
    .hint = Sigue la diagonal que termina en c1.
    .then = El enroque corto sigue siendo posible.

lesson-into-check_everything = Ya nunca podrás hacer el enroque corto, y el largo se ve muy difícil. ¿Cuántas cosas pueden fallar a la vez?
    .then = ¡Cuatro motivos! Con uno solo bastaría.

lesson-into-check_stop = Juegas con las negras, y las blancas están listas para enrocar.
    .hint = El peón f blanco ha dejado un hueco. Apunta a g1 por ese hueco.
