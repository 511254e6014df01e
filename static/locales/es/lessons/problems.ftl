lesson-problems = Detectives del ajedrez

lesson-problems_convention = Un problema de ajedrez no trae lista de jugadas. Por eso hay un acuerdo: se puede enrocar, a menos que demuestres que el derecho se perdió.
    .ask = ¿Podemos suponer que las blancas aún pueden hacer el enroque corto?
    .hint = ¿Hay algo aquí que demuestre que un rey o una torre se han movido?
    .then = Deducir el pasado a partir de una posición se llama análisis retrospectivo.

lesson-problems_loyd-clue = Este problema se basa en uno de Sam Loyd, de 1859. Juegan las blancas, así que las negras acaban de mover.
    .ask = ¿Qué movieron las negras?
    .option-1 = El rey o la torre
    .option-2 = El peón de a7
    .option-3 = El peón de c7
    .hint = ¿Dónde empiezan la partida los peones negros?
    .then = Los dos peones siguen en casa, así que ninguno se ha movido nunca.

lesson-problems_loyd-proof = Ahora mira desde el lado de las negras. El rey y la torre están donde empezaron, pero tienes una pista.
    .ask = ¿Podemos suponer que las negras aún pueden hacer el enroque largo?
    .hint = ¿Cuál fue la última jugada de las negras?
    .then = ¡Has demostrado algo sobre una partida que nunca viste!

lesson-problems_loyd-mate = Ahora usa tu demostración. Las negras no pueden escapar enrocando.
    .ask = Da jaque mate en dos jugadas.
    .hint = Lleva tu dama a una esquina, para que pueda llegar a la opuesta.
    .then = La primera jugada de una solución se llama clave.

lesson-problems_haas = En 1976, Haas pidió añadir el rey blanco a este problema. Con el rey en b5, la última jugada de las negras solo pudo ser de rey o de torre.
    .ask = Busca la clave del mate en dos.
    .hint = Captura algo con tu torre.
    .then = Después, al mover tu alfil puedes dar mate a la descubierta. Las negras no pueden huir enrocando.

lesson-problems_count = No sabemos quién compuso este problema. Los peones negros capturaron las 14 piezas que faltan, y ninguna en la última jugada. Así que la última jugada de las blancas fue de rey o de torre.
    .hint = No puedes enrocar, pero tu torre puede llegar a la misma casilla.
    .then = Parece que el enroque también da mate, pero al contar las capturas se demuestra que es ilegal.

lesson-problems_oudot = En este mate ayudado de Oudot, de 1960, las negras ayudan a las blancas a dar mate. Al contar las capturas se ve que lo último que movieron las blancas fue el rey o la torre de a1, así que no pueden enrocar.
    .ask = Lleva tu dama a b2, y luego tu rey a c2.
    .then = Perdiste, ¡y eso resuelve el problema!

lesson-problems_box = Los tres acertijos siguientes los hicimos para ti. Tus dos torres están a la derecha de tu rey. ¿Cómo llegó ahí la de a1?
    .then = Los peones encerraban a esa torre, así que tuvo que pasar por e1. Tu rey tuvo que moverse para dejarla pasar.

lesson-problems_intruder = ¡Hay una torre blanca en a8! Las blancas tienen sus ocho peones, así que no es un peón coronado. ¿Cómo entró?
    .then = Solo pudo entrar por la columna h y pasando por e8. Tu rey tuvo que apartarse.

lesson-problems_promotion = Cuenta las torres blancas. ¡Tres! Una de ellas fue un peón, y tuvo que pasar entre tus peones.
    .then = La única puerta del peón era d7, donde dio jaque. Nadie lo capturó, así que tu rey tuvo que moverse.

lesson-problems_queen = Ahora investigas tú. La dama negra ha salido hasta h4, pero mira los peones que dejó atrás.
    .hint = ¿Cómo salió la dama de d8?
    .then = El alfil y los peones la encerraban, y su única puerta era e8. Tu rey tuvo que moverse para dejarla salir.

lesson-problems_spare = No todos los diagramas esconden un secreto. Aquí faltan algunas piezas, y algunos peones se han movido.
    .hint = ¿Pudieron salir la dama y los alfiles negros con el rey en casa?
    .then = Si no hay prueba en contra, se puede enrocar.

lesson-problems_odd-and-even = No se ha capturado nada, y juegan las negras. Así que las blancas han hecho una jugada más que las negras.
    .ask = ¿Podemos suponer que las blancas aún pueden hacer el enroque corto?
    .hint = ¿Cada bando ha hecho un número par o impar de jugadas?
    .then = Solo el rey tenía espacio para perder un tiempo, caminando en triángulo.

lesson-problems_loyd-long = Esta es una versión de otro problema de Loyd, de 1859. Las negras acaban de mover el rey o una torre, así que les queda, como mucho, uno de los dos enroques. Supón que es el largo.
    .ask = Busca la clave del mate en dos.
    .hint = Sube tu dama por su columna para vigilar c8.

lesson-problems_loyd-short = Ahora supón que las negras solo pueden hacer el enroque corto.
    .ask = Busca la clave esta vez.
    .hint = Usa la gran diagonal para vigilar f8.
    .then = La respuesta completa necesita las dos partes, una por cada pasado posible. Eso se llama análisis retrospectivo parcial.

lesson-problems_langstaff-moved = Este problema de Langstaff, de 1922, también tiene dos pasados. En el primero, las negras acaban de mover el rey o la torre.
    .ask = Da jaque mate en dos jugadas.
    .hint = Primero acerca tu rey, para vigilar f7.

lesson-problems_langstaff-pawn = En el otro pasado, el peón negro acaba de ir de g7 a g5. Las negras aún pueden enrocar, pero tú también tienes una jugada especial.
    .ask = Da jaque mate en dos jugadas.
    .hint = Captura al paso. Después, un peón da mate.

lesson-problems_hultberg = Hultberg, 1944. Si la torre de f3 es un peón coronado, las negras no pueden enrocar. Si no lo es, son las blancas las que no pueden. Cuando solo un bando puede tener el derecho, se lo queda quien enroca primero.
    .ask = Reclama tu derecho, y luego da jaque mate.
    .hint = Demuestra que el derecho es tuyo usándolo.
    .then = Thf1 parece igual de buena, pero entonces las negras enrocarían primero. Esta idea se llama retroestrategia.

lesson-problems_lapierre = En este problema de Lapierre tampoco pueden conservar su derecho los dos bandos. Todo depende del origen de la torre de d4.
    .ask = Reclama tu derecho, y luego da jaque mate.
    .hint = Lleva otra torre a la columna d, y reclama el derecho al hacerlo.
    .then = Si puedes enrocar, tu torre de h1 nunca salió. Así que la torre de d4 es un peón coronado, y eso obligó a las negras a mover el rey o la torre.

lesson-problems_vertical = Para terminar, una broma. Staugaard publicó la idea en 1907, y Tim Krabbé hizo esta versión en la década de 1970, a partir de una idea de Max Pam.
    .ask = Avanza dos veces tu peón de la columna e, y conviértelo en torre.
    .then = Tu rey nunca se ha movido, y tu nueva torre tampoco. ¡Mmm!

lesson-problems_punchline = La broma es enrocar hacia arriba: el rey a e3 y la nueva torre a e2, ¡con jaque mate!
    .ask = ¿Puedes hacer eso en una partida real?
    .option-1 = No, se enroca por la primera fila
    .option-2 = Sí, si la torre es nueva
    .option-3 = Sí, si da jaque mate
    .hint = ¿Dónde deben estar el rey y la torre para enrocar?
    .then = El rey y la torre deben estar en sus casillas iniciales. El enroque vertical es solo una broma de quienes componen problemas.
