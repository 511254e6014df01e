nothing-entered = No has escrito nada. Pega un FEN o un PGN.
text-too-large = El texto supera el límite de 1 MB. Pega una sola partida o posición.
too-many-moves = La partida supera el límite de 2000 medias jugadas.
too-deep = Las variantes superan el límite de 64 niveles.
link-without-fen = El enlace no contiene un FEN. Ábrelo y pega aquí el FEN o el PGN.
unknown-rules = No existen las reglas «{ $id }». Usa { NAME($known, list: "or") }.
unknown-variant = { $variant ->
        [atomic] No jugamos Atómico. Ahí se enroca como siempre, pero una casilla junto al rey rival nunca cuenta como atacada, y si una torre explota, se pierde su enroque.
        [antichess] No jugamos Antiajedrez. No tiene enroque.
        [crazyhouse] No jugamos Crazyhouse. Ahí se enroca como siempre, pero nunca con una torre repuesta en el tablero.
        [horde] No jugamos Horda. Ahí las blancas no tienen rey: solo enrocan las negras, como siempre.
       *[other] No jugamos la variante { $name }.
    }
no-moves = «{ $text }» no contiene ninguna posición ni jugada. Pega un FEN o un PGN, o indica un inicio, como «chess960 518».
bad-start-number = En Chess960 no existe el inicio { $number }. Se numeran del 0 al 959.
bad-ply = ply debe ser un número entero de 0 a { $last }, no «{ $value }».
bad-variation = { $count ->
        [0] Esta partida no tiene variantes, así que no existe la variante «{ $value }».
       *[other] variation debe ser un número entero de 1 a { $count }, no «{ $value }».
    }
no-position = El tablero no tiene ninguna posición.

fen-rank-count = El FEN tiene { $found } { $found ->
        [one] fila
       *[other] filas
    } en vez de { $expected }.
fen-rank-length = La fila { $rank } del FEN tiene { $found } { $found ->
        [one] casilla
       *[other] casillas
    } en vez de { $expected }.
fen-rank-sign = La fila { $rank } del FEN tiene el signo desconocido { $sign }.
fen-turn = El turno del FEN debe ser w o b, no «{ $word }».
fen-rights-letter = El campo de enroque del FEN tiene la letra desconocida { $letter }. Usa K, Q, k, q, la columna de una torre o -.
fen-en-passant = El campo de captura al paso del FEN debe ser una casilla o -, no «{ $word }».
fen-counter = Los contadores de jugadas del FEN deben ser números enteros de 0 a 999999, no «{ $word }».
fen-piece-letter = El FEN tiene en { $square } la letra de pieza desconocida { $letter }. Las reglas { $rules } usan { $known }.
wrong-size = La posición está en un tablero de { $found }, pero { $rules } se juega en uno de { $expected }.
would-fit = Funcionaría con las reglas { NAME($rules, list: "or") }.
no-king = Juegan { NAME($side, form: "the") }, pero no tienen rey.
many-kings = { CAPITAL(NAME($side, form: "the")) } tienen { $count } reyes en vez de 1.
pawn-on-edge = Hay un peón en { $square }, pero no puede haber peones en la fila { $rank }.
opposite-check = { CAPITAL(NAME($checked, form: "the")) } están en jaque desde { $from }, pero juegan { NAME($mover, form: "the") }. Cambia el turno.

unclosed-comment = Hay un comentario sin cerrar: empieza en la línea { $line } y le falta un {"}"}.
unclosed-variation = Hay una variante sin cerrar: empieza en la línea { $line } y le falta un ).
unclosed-tag = Hay una etiqueta sin cerrar: empieza en la línea { $line } y le falta un ].
stray-bracket = El signo { $sign } de la línea { $line } no cierra nada.
move-not-understood = No se entiende «{ $san }». Escribe un FEN, o jugadas como e4, { MOVE("Nf3") } y O-O.
move-letter = No se entiende { $san }: la letra de pieza { $letter } es desconocida. Las letras son { MOVE($known) }.
move-ambiguous = La jugada { $san } es ambigua: podría ser { MOVE(NAME($moves, list: "or")) }.
move-missing = Falta una jugada de { NAME($side, form: "the") } antes de { $san }.
move-illegal = { $san } es ilegal: { NAME($side, form: "the") } no tienen ninguna pieza que pueda hacer esa jugada.
move-into-check = { $san } es ilegal: el rey quedaría en jaque.
move-castle-as-king = { $san } es ilegal; el enroque se escribe { $proper }.
move-no-such-special = { $san } no es una jugada de { $rules }. Sus jugadas especiales se escriben como { MOVE($example) }.
move-illegal-castle = { $san } es ilegal.

argument-not-object = Pasa un objeto con { NAME($names, list: "commas") }.
argument-not-text = { $name } debe ser una cadena, no { $kind }.
actions-not-list = actions debe ser una lista.
in-action = Acción { $number }:
act-no-such-square = En este tablero no existe la casilla { $name }.
act-empty-square = La casilla { $square } está vacía.
act-already-made = La jugada { MOVE($san) } ya está hecha; solo se puede pulsar el reloj.
act-unknown = Una acción es touch (una o dos casillas), place (dos casillas), adjust (una casilla), play, hands (1 o 2) o clock.

note-white-assumed = El FEN no dice a quién le toca, así que juegan las blancas.
note-rights-assumed = El FEN no indica derechos de enroque: suponemos que los reyes y torres en su casilla inicial no se han movido.
note-right-dropped = Se descartó el derecho de enroque { $letter }: su rey o su torre no está en su casilla inicial.
note-en-passant-dropped = Se descartó la casilla de captura al paso { $square }: ningún peón puede capturar ahí.
note-perhaps-shuffled = Si es una posición de Chess960, elige las reglas chess960 para conservar sus derechos.
note-rules-implied = La posición se leyó con las reglas { $rules }.
note-variant-overruled = El texto indica la variante { $name }, pero se usaron las reglas elegidas.
note-fen-tag-overruled = La partida indica otro inicio, pero se usó la posición dada.
note-shuffled-start = Inicio número { $number } de Chess960.
note-skipped = Se omitió este texto: «{ $text }»
note-moves-found = Se leyeron las jugadas de { MOVE($first) } a { MOVE($last) }.
note-position-found = Se leyó una posición con { $count } piezas.
note-moves-skipped = { $count ->
        [one] Parece una jugada, y se omitió
       *[other] Parecen jugadas, y se omitieron
    }: { NAME($words, list: "commas") }.
note-more-games = El texto contiene varias partidas. Se cargó la primera.
note-more-positions = El texto contiene varias posiciones. Se cargó la primera.
note-stray-bracket = El signo { $sign } de la línea { $line } no cierra nada, y se omitió.
note-unclosed-tag = La etiqueta { $name } no está cerrada. Se leyó hasta el final de su línea.
note-semicolons = Los puntos y comas se leyeron como separadores de jugadas, no como inicio de comentarios.
note-lone-n = Una N suelta puede indicar un caballo o una novedad. La jugada siguiente se leyó como { $san }.
note-null-move = { $san } es una jugada nula: cede el turno y conserva los derechos.
note-odd-number = La numeración da un salto en { $san }. Comprueba que no falte ninguna jugada.
note-letter-case = Se corrigieron las mayúsculas, por primera vez en { $san }. Una b minúscula indica el peón siempre que un peón pueda hacer la jugada.
key-ignored = «{ $key }» no significa nada aquí, y se ignoró. Las claves son { $names }.
key-mistaken = «{ $key }» no significa nada aquí, así que la respuesta trataría de otra cosa. Las claves son { $names }.
