lesson-history = Cómo nació el enroque

lesson-history_knight-leap = En el ajedrez sánscrito y en la península malaya, el rey podía saltar como un caballo una vez por partida. Nuestras reglas del salto son reconstrucciones: lo que deducimos de pistas antiguas.
    .ask = Hoy esto es jaque mate. ¡Escapa de un salto!
    .hint = Mueve tu rey como si fuera un caballo.

lesson-history_north-african = En el norte de África, esconder al rey llevaba dos turnos. Esto también es una reconstrucción.
    .ask = Avanza tu rey a e7. Luego ponlo sobre la torre de h8.
    .then = El rey se queda con la esquina, y la torre, con la antigua casilla del rey.

lesson-history_two-square = En el siglo XIII, en Europa, el rey ya podía saltar dos casillas en su primera jugada. En nuestra reconstrucción puede saltar por encima de sus propias piezas.
    .ask = Salta de e8 a g6.
    .then = No hizo falta ninguna torre. El rey fue solo.

lesson-history_medieval = Para Inglaterra, España y Francia, nuestra reconstrucción tiene seis saltos: c1, c2, d3, e3, f3 y g1. No vale capturar, ni saltar estando en jaque o pasando por jaque.
    .ask = Salta a la casilla a la que llega el rey en el enroque corto de hoy.
    .hint = Dos casillas hacia h1.
    .then = ¡Uy! La torre se quedó atrás, encerrada en su esquina.

lesson-history_lombardy = En Lombardía, en Italia, el rey podía saltar aún más lejos. Las pistas antiguas no coinciden, así que esta es otra reconstrucción.
    .ask = Salta tres casillas, de e8 a b8.
    .then = También permitimos h8 y a7, aunque a7 es dudosa.

lesson-history_which = Cada lugar tenía sus reglas, así que los viajeros tenían que preguntar.
    .hint = ¿Está g3 entre los seis saltos medievales?

lesson-history_king-and-pawn = En Alemania e Italia, algunos jugadores movían un peón en el mismo turno del salto. Esta es nuestra reconstrucción.
    .ask = Salta a g1, y luego mueve el peón a h3.
    .then = Tu rey tiene casa nueva, y con ventana.

lesson-history_why = La antigua dama solo daba un paso en diagonal, y el antiguo alfil saltaba dos casillas. A finales del siglo XV ya tenían los poderes de hoy. ¡Mira lo que eso provocó!
    .hint = Tu dama y tu alfil apuntan a f7.
    .then = El centro se había vuelto peligroso, y el enroque surgió como una salida. Las variantes asiáticas del ajedrez no tienen enroque.

lesson-history_lucena = El libro de Lucena, de 1497, y el manuscrito de Gotinga muestran un plan ingenioso que lleva dos turnos. Nuestras reglas para ese plan son una reconstrucción.
    .ask = Lleva tu torre a f1. Luego salta con el rey por encima de ella, hasta g1.
    .then = ¿Te suena? Junta los dos turnos y tienes el enroque.

lesson-history_free = Italia tuvo enroque libre hasta finales del siglo XIX. El rey y la torre se cruzaban y elegían sus casillas. Eres Dubois, en Roma, en 1844.
    .ask = Enroca llevando tu rey a b1 y tu torre a e1.
    .then = Había 16 maneras de enrocar. Conocemos estas reglas por las propias leyes escritas.

lesson-history_free-attack = El enroque libre tenía una limitación.
    .ask = Intenta enrocar llevando tu rey a g8 y tu torre a e8.
    .then = Así que, en Italia, el enroque nunca podía dar jaque.

lesson-history_dates = Al final ganó una forma de enrocar: la que tú conoces.
    .ask = Francia la adoptó en 1620. ¿Cuándo crees que lo hizo Inglaterra?
    .option-1 = 1640
    .option-2 = 1240
    .option-3 = 1940
    .hint = Inglaterra lo hizo un poco después.
    .then = Así que la regla de hoy tiene unos cuatrocientos años.
