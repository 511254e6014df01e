to-move = Juegan { NAME($side, form: "the") }.
checkmate = ¡Jaque mate! Ganan { NAME($winner, form: "the") }.
stalemate = Rey ahogado. La partida termina en tablas.
nothing-to-move = { CAPITAL(NAME($side, form: "the")) } no tienen nada que mover. Pulsa «Deshacer» para probar otra vez.
played = { CAPITAL(NAME($side, form: "the")) } jugaron { MOVE($san) }.
castled = { CAPITAL(NAME($side, form: "the")) } hicieron el enroque { NAME($wing, form: "castle") }: { MOVE($san) }.
picked-up = Has levantado { NAME($role, form: "the") } de { $square }.
goes-back = { CAPITAL(NAME($role, form: "the")) } vuelve a { $square }.
not-your-man = Esa pieza es de { NAME($side, form: "the") }.

choose-promotion = Elige en qué se convierte el peón.
choose-king = Elige adónde va el rey.
choose-rook = Elige adónde va la torre.
choose-rook-or-step = Para enrocar, elige una torre. Para dar un paso normal, elige el rey.
choose-pawn = Elige un peón para que avance también, o el rey para que salte solo.

chessboard = Tablero de ajedrez. Pulsa el signo de interrogación para oír sus teclas.
pieces = Piezas
type-move = Escribe una jugada
shown-castle = El tablero muestra al rey saliendo de { $from } hacia { $to }.
square-separator = {", "}
square-empty = vacía
square-half-made = jugada sin terminar
square-choice = elegir { NAME($role) } aquí
square-target = jugada posible

reset = Reiniciar
watch-again = Ver otra vez

reconstruction = reconstrucción

bad-choice = «{ $value }» no es un valor de { $name }. Usa { NAME($allowed, list: "or") }.
bad-castle = «{ $value }» no es un enroque aquí. Indica un bando, un flanco o ambos, como black kingside.
bad-mark = «{ $value }» no es una marca válida en este tablero. Escribe una flecha como Ge1g1, y un círculo como Rf7.
bad-ranks = ranks debe estar entre 1 y { $last }, como 1-4, no «{ $value }».
own-words = { $text }
pieces-not-loaded = No se pudo cargar la imagen «{ $address }». Revisa la dirección en pieces, que debe incluir { "{piece}" }.
placement = { NAME($side) }: { NAME($groups, list: "semicolons") }.
placement-group = { NAME($role) } en { NAME($squares, list: "commas") }
