exam-about = Tú haces de árbitro. Mira cada incidente y decide. Apruebas con un { $pass_mark } % de aciertos. Solo se preguntan casos que las reglas resuelven con claridad.
exam-choose = ¿Qué reglas?
exam-under = Examen de árbitro: { NAME($code) }
exam-replay = Ver otra vez
exam-clock-alone = { CAPITAL(NAME($side, form: "the")) } pulsan el reloj sin hacer ninguna jugada.
exam-no-clock-yet = No se ha pulsado el reloj, así que la jugada no está completada y no hay sanción.
exam-claims-at-once = { CAPITAL(NAME($side, form: "the")) } te llaman antes de hacer su jugada.
exam-goes-on = { CAPITAL(NAME($side, form: "the")) } responden, y cada bando hace { $count ->
        [1] una jugada
       *[other] { $count } jugadas
    } más. Solo entonces te llaman.

exam-ask-duty = ¿Qué deben hacer ahora { NAME($side, form: "the") }?
exam-ask-penalty = ¿Cuál es la sanción?
exam-ask-second-penalty = { CAPITAL(NAME($side, form: "the")) } ya fueron sancionadas por una jugada ilegal en esta partida. ¿Cuál es la sanción ahora?
exam-ask-stands = ¿Qué pasa con el enroque?

exam-must-castle = Enrocar por ese lado, sin otra opción
exam-must-move-king = Hacer cualquier jugada de rey
exam-must-move-rook = Mover esa torre
exam-any-move = Hacer cualquier jugada legal
exam-move-is-made = Nada: la jugada está hecha
exam-no-penalty = Ninguna
exam-one-minute = Un minuto más para el rival
exam-two-minutes = Dos minutos más para el rival
exam-game-lost = Se pierde la partida
exam-tell = Diles a { NAME($side, form: "the") }: «{ $ruling }»
exam-second-offence = Es tu segunda jugada ilegal, así que pierdes la partida.

exam-passed = Has aprobado
exam-not-passed = Aún no has aprobado
exam-score = Decisiones correctas: { $correct } de { $total }. Necesitas { $needed } para aprobar.
exam-no-title = Esto es una práctica. No da ningún título ni licencia.

exam-article-4-2-1 = El jugador al que le toca mover puede acomodar las piezas si avisa antes.
exam-article-4-3-1 = Quien toca piezas propias debe mover la primera de ellas que se pueda mover.
exam-article-4-4-1 = Quien toca el rey y luego una torre debe enrocar por ese lado, si es legal.
exam-article-4-4-2 = Quien toca una torre y luego el rey no puede enrocar por ese lado en esa jugada. Debe mover la primera pieza tocada que se pueda mover.
exam-article-4-4-3 = Si un jugador toca el rey y luego la torre, pero ese enroque es ilegal, debe hacer otra jugada de rey. Si no hay ninguna, puede hacer cualquier jugada legal.
exam-article-4-7 = Cuando un jugador suelta una pieza tras una jugada legal, la pieza se queda en esa casilla.
exam-article-4-7-2 = Cuando se suelta el rey en su casilla de enroque, hay que terminar ese enroque. Si es ilegal, hay que hacer otra jugada de rey, si se puede.
exam-article-4-8 = Quien toca una pieza para jugar ya no puede reclamar que su rival incumplió la regla de pieza tocada.
exam-article-5-1-1 = El jaque mate termina la partida de inmediato, si la jugada fue legal y cumplió la regla de pieza tocada. La regla de usar una sola mano no está entre esas condiciones.
exam-article-7-5-1 = Una jugada se completa al pulsar el reloj. Si fue ilegal, se restablece la posición anterior y hay que mover la pieza tocada, si se puede.
exam-article-7-5-2 = Dejar un peón en la última fila y pulsar el reloj es una jugada ilegal. El peón se convierte en dama.
exam-article-7-5-3 = Pulsar el reloj sin mover se sanciona como una jugada ilegal.
exam-article-7-5-4 = Hacer una jugada con las dos manos y pulsar el reloj se sanciona como una jugada ilegal.
exam-article-7-5-5 = La primera jugada ilegal completada da al rival dos minutos, o uno en ajedrez rápido y relámpago. Con la segunda se pierde la partida, salvo que el rival no tenga ninguna forma de dar mate.
exam-article-A-5-2 = En ajedrez rápido o relámpago sin árbitros suficientes para vigilar las partidas, una jugada ilegal solo se puede corregir mientras el rival no haya jugado.

exam-article-9A = Una jugada no se puede cambiar una vez que el jugador suelta la pieza en una casilla vacía.
exam-article-9C = El enroque no se puede cambiar una vez que el jugador suelta el rey en su casilla de enroque.
exam-article-10B = Quien toma una pieza como para moverla debe moverla, si se puede.
exam-article-10I1 = Quien toca primero el rey, o las dos piezas a la vez, puede enrocar. Si el enroque es ilegal, debe mover el rey y, si no puede, vale cualquier jugada legal.
exam-article-10I2 = Quien toca primero la torre no puede enrocar con ella, y debe moverla si se puede.
exam-article-11A = Una jugada ilegal se deshace si fue una de las diez últimas de cualquiera de los dos jugadores. Si es más antigua, se mantiene.
