lesson-strategy = Cuándo y dónde enrocar

lesson-strategy_why = Ya no hay peones en la columna e. ¡Tu rey está en medio de la calle!
    .then = Con una jugada lograste dos cosas: sacar tu rey del centro y llevar tu torre hacia allí.

lesson-strategy_rook-work = Tras el enroque corto, tu rey defiende los tres peones que tiene delante. La torre suele necesitar una jugada más para encontrar trabajo.
    .ask = Pon una torre en la columna que no tiene peones.
    .hint = Es la columna de la que salió tu rey.
    .then = El corto suele ser un poco más seguro que el largo: el rey queda más cerca del borde.

lesson-strategy_long = El enroque largo necesita más preparación, porque también tiene que salir la dama. Pero tiene premio.
    .ask = Enroca de modo que tu torre llegue a una columna sin peones.
    .hint = ¿Adónde llega la torre en cada lado?
    .then = Tu torre se pone a trabajar enseguida.

lesson-strategy_tidy = Desde c1, tu rey no defiende el peón de a2.
    .ask = Mueve tu rey para que lo defienda.
    .hint = Un paso hacia la esquina.
    .then = Esta jugada prudente se hace a menudo tras el enroque largo. Es común que los dos bandos hagan el enroque corto, y raro que los dos hagan el largo.

lesson-strategy_choose = Juegas con las negras, y los dos enroques son legales. Una buena casa necesita un buen techo.
    .ask = Enroca por el lado donde tus peones dan mejor refugio.
    .hint = En un lado hay un agujero donde antes había un peón.

lesson-strategy_opposite = Eres Bobby Fischer y juegas contra Larsen en 1958. Esta apertura se llama Siciliana del Dragón.
    .ask = Enroca por el lado contrario al del rey negro.
    .hint = El rey negro está en el flanco de rey.
    .then = Es una partida con enroques opuestos. Ahora cada jugador puede lanzar peones contra el rey enemigo sin desproteger al suyo.

lesson-strategy_storm = Ahora eres Larsen, y empieza la carrera.
    .ask = Ataca con tu peón b: primero a b5, luego a b4.
    .then = Fischer atacó por el otro lado con sus peones h y g, y ganó la carrera.

lesson-strategy_lost = Hace unas jugadas, las blancas entregaron un alfil en f7.
    .hint = ¿Qué pieza capturó ese alfil?
    .then = No todo está perdido. El rey puede ir caminando al mismo refugio.

lesson-strategy_by-hand = Llegar ahí con jugadas normales se llama enroque a mano, o enroque artificial.
    .ask = Lleva tu torre a f8, y luego tu rey a g8.
    .hint = Primero la torre, o el rey la dejará encerrada.
    .then = Fue más lento, pero queda igual que si hubieras enrocado.

lesson-strategy_by-hand-white = Tu rey tuvo que capturar en f1, y ahora encierra a tu torre.
    .ask = Avanza una casilla tu peón g, y luego pon tu rey detrás de él.
    .hint = El peón deja libre g2.
    .then = Tu rey tiene casa, y tu torre podrá salir cuando se mueva el caballo.
