opponent-to-move = La máquina juega con { NAME($side, form: "the") }, y es su turno.
opponent-waits = La máquina espera mientras repasas la partida. Ve a la última jugada para seguir.
let-opponent-move = Que juegue la máquina
draw-by-repetition = La misma posición ha aparecido tres veces. La partida termina en tablas.
draw-by-fifty-moves = Han pasado cincuenta jugadas sin capturas ni movimientos de peón. La partida termina en tablas.
draw-by-dead-material = A ningún bando le quedan piezas suficientes para dar jaque mate. La partida termina en tablas.
draw-is-modern = Es una regla de hoy, que usamos aquí para que la partida tenga un final.

goal-castle = Tu objetivo: lograr enrocar.
goal-reached = Enrocaste en la jugada { $number }. ¡Muy bien! Puedes seguir jugando o repasar la partida.
goal-lost = Ya no puedes enrocar en esta partida. Con «Deshacer» puedes probar otra vez.
goal-too-late = La partida terminó antes de que enrocaras.
review-help = Elige un momento para verlo en el tablero.
moment-passed-up = Jugada { $number }: { NAME($side, form: "the") } podían haber jugado { MOVE(NAME($moves, list: "or")) }
new-game = Nueva partida
opponent-plays = { $side ->
        [white] La máquina juega con blancas.
       *[black] La máquina juega con negras.
    }
