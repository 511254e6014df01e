in-check = { CAPITAL(NAME($side, form: "the")) } están en jaque.
fivefold = La misma posición ha aparecido cinco veces. La partida termina en tablas.
loses-wing = Con esta jugada, { NAME($side, form: "the") } pierden el derecho al enroque { NAME($wing, form: "castle") } para el resto de la partida.
loses-both-wings = Con esta jugada, { NAME($side, form: "the") } pierden el derecho a los dos enroques para el resto de la partida.
loses-leap = Con esta jugada, { NAME($side, form: "the") } pierden el salto para el resto de la partida.

summary-title = { $title }.
summary-brief = { $title }: { $outlook }.
chip-outlook = : { $outlook }
check-met = Sí:
check-broken = No:
check-aside = Nota:
turn-done = Hecho:
turn-next = Ahora:

undo = Deshacer
flip = Girar
cancel = Cancelar
previous-move = Jugada anterior
next-move = Jugada siguiente
moves = Jugadas
start = Inicio
notes = Cómo se leyó el texto
castling-of = Enroque { NAME($side, form: "masculine") }
leap-of = Salto del rey { NAME($side, form: "masculine") }
both-wings = Ambos flancos
see-move = Ver { MOVE($san) }
look-at = Ver { NAME($side, form: "the") }
start-number = Inicio de Chess960
shuffle = Mezclar
two-turns = Los dos turnos

reconstructed-rules = { $rules } (reconstrucción)
card-place = Dónde
card-date = Cuándo
card-reading = Lo que supusimos
card-sources = Fuentes
comparison = Esta posición con otras reglas
compare-open = Aquí se puede: { MOVE(NAME($moves, list: "commas")) }.
compare-none-open = Aquí no se puede enrocar ni saltar.
compare-does-not-fit = Esta posición no puede darse con estas reglas.

repeated = La misma posición ha aparecido tres veces ({ $moments }), así que se pueden reclamar tablas.
repeated-but-for-castling = El tablero ha estado así tres veces ({ $moments }), pero no puedes reclamar tablas. Los derechos cambiaron cuando { NAME($side, form: "the") } perdieron el enroque { NAME($wing, form: "castle") } con { MOVE($san) }.
repeated-but-for-leap = El tablero ha estado así tres veces ({ $moments }), pero no puedes reclamar tablas. La posición cambió cuando { NAME($side, form: "the") } renunciaron al salto con { MOVE($san) }.
repeated-but-for-en-passant = El tablero ha estado así tres veces ({ $moments }), pero no puedes reclamar tablas. La primera vez se podía capturar un peón al paso.
claim-with = { CAPITAL(NAME($side, form: "the")) } pueden reclamar tablas si anuncian { MOVE($san) }.

outlook-allowed = Permitido
outlook-not-now = Ahora no
outlook-never = Nunca más

met-right = El rey y la torre no se han movido
met-leap = El rey aún tiene su salto
met-step-one = El rey ha avanzado, y la torre no se ha movido
met-path-clear = No hay nada en el camino
met-no-check = El rey no está en jaque
met-crossing = El rey no cruza casillas atacadas
met-landing = El rey llega a una casilla segura
met-no-attack = El rey y la torre llegan sin atacar
broken-right = Este enroque se perdió para toda la partida, aunque las piezas vuelvan
broken-leap = El salto se perdió para toda la partida
broken-step-one = El rey aún no ha avanzado
broken-path = La casilla { $square } no está vacía
broken-check = Jaque { NAME($attackers, form: "of") }
broken-crossing = Cruza { $square }, atacada por { $attackers }
broken-landing = Llega a { $square }, atacada por { $attackers }
broken-attack = Llega atacando { NAME($enemy, form: "to") }

turn-rook-first = Por costumbre, lleva primero una torre junto al rey.
turn-leap-over = En otro turno, salta por encima de ella.
