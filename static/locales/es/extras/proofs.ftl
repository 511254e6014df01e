proof-needs-standard = Las demostraciones sobre el enroque solo sirven para el ajedrez normal, y esta posición usa las reglas «{ $rules }».

castle-of = el enroque { NAME($wing, form: "castle") } de { NAME($side, form: "the") }
any-man-on = una pieza de { NAME($squares, list: "or") }
    .of = de una pieza de { NAME($squares, list: "or") }

assumed = Suponemos que está permitido: no encontramos pruebas de que este rey o esta torre se hayan movido.
assumed-without-king = Suponemos que está permitido. Falta un rey, así que no podemos deducir las jugadas anteriores.
assumed-without-game = Suponemos que está permitido: no encontramos pruebas en contra. Ninguna partida puede llegar a esta posición, con enroque o sin él.
assumed-but-excludes = Suponemos que está permitido: no encontramos pruebas en contra. Pero eso descarta { $others }.
obstacle-rival-castled = El otro bando ya enrocó ({ MOVE($san) }), y en este problema eso descarta este enroque.
    .headline = Nunca más: el otro bando ya enrocó ({ MOVE($san) }), y en este problema eso descarta este enroque.
assumed-with-en-passant = Este enroque solo es posible si la última jugada fue el paso doble del peón de { $from } a { $to }, y entonces ese peón se puede capturar al paso. Por convención, esa captura solo se permite si se puede demostrar el paso doble.

proof-suppose = Si { NAME($side, form: "the") } pueden hacer el enroque { NAME($wing, form: "castle") }, { $men } nunca se han movido. La última jugada fue de { NAME($last, form: "the") }, así que intenta deshacerla.
proof-nothing-else-moves = { CAPITAL(NAME($side, form: "the")) } no tienen otra pieza que haya podido moverse.
proof-nothing-captured = { CAPITAL(NAME($enemy, form: "the")) } aún tienen sus 16 piezas, así que la última jugada no capturó nada.
proof-pawns-took-all = { CAPITAL(NAME($enemy, form: "the")) } han perdido { $count } de sus 16 piezas. Los peones de { NAME($side, form: "the") } necesitaron { $count ->
        [one] esa captura
       *[other] todas esas capturas
    } para llegar a sus casillas.
proof-no-square = La última jugada no fue { NAME($men, form: "of", list: "or") }: no hay ninguna casilla de donde pudiera venir.
proof-back-into-check = Si deshaces una jugada { NAME($men, form: "of", list: "or") }, { NAME($enemy, form: "the") } quedan en jaque en el turno de { NAME($side, form: "the") }. Eso nunca puede pasar.
proof-too-few-missing = Una última jugada { NAME($men, form: "of", list: "or") } exige más capturas o coronaciones de las que permiten las piezas que faltan.
proof-too-few-missing-or-check = Una última jugada { NAME($men, form: "of", list: "or") } exige más capturas o coronaciones de las que permiten las piezas que faltan. O bien empieza con { NAME($enemy, form: "the") } en jaque en el turno de { NAME($side, form: "the") }, y eso nunca puede pasar.
proof-check-from-nowhere = Puedes deshacer una jugada { NAME($men, form: "of", list: "or") }. Pero entonces { NAME($side, form: "the") } están en un jaque que { NAME($enemy, form: "the") } no pudieron dar.
proof-no-move-before = Puedes deshacer una jugada { NAME($men, form: "of", list: "or") }. Pero entonces { NAME($enemy, form: "the") } no tienen ninguna jugada anterior posible.
proof-soon-stuck = Puedes deshacer una jugada { NAME($men, form: "of", list: "or") }. Pero, hagas lo que hagas, te quedas sin salida tras deshacer como mucho { $count ->
        [one] una jugada
       *[other] { $count } jugadas
    }.
proof-no-history = Si deshaces una jugada { NAME($men, form: "of", list: "or") }, obtienes una posición a la que ninguna partida pudo llegar con este derecho.
proof-soon-no-history = Puedes deshacer una jugada { NAME($men, form: "of", list: "or") }. Pero, tras deshacer como mucho { $count ->
        [one] una jugada
       *[other] { $count } jugadas
    }, obtienes una posición a la que ninguna partida pudo llegar con este derecho.
proof-conclusion = Así que el rey o la torre tuvieron que moverse. { CAPITAL(NAME($side, form: "the")) } no pueden hacer el enroque { NAME($wing, form: "castle") }.

proof-suppose-both = Supón que se permiten a la vez { $rights }. Entonces las piezas marcadas nunca se han movido.
proof-take-back = La última jugada fue de { NAME($last, form: "the") }, así que intenta deshacerla.
proof-not-both = Así que no pueden permitirse a la vez { $rights }.

proof-suppose-unmoved = Si { NAME($side, form: "the") } pueden hacer el enroque { NAME($wing, form: "castle") }, { $men } nunca se han movido.
proof-still = Las piezas marcadas con una cruz tampoco se han movido nunca: son los peones en su casilla inicial y las piezas encerradas.
proof-walls = { COUNT($squares) ->
        [1] El peón de { $squares } nunca ha salido de su columna, así que por ella ninguna pieza ha pasado al otro lado de ese peón.
       *[other] Los peones de { $squares } nunca han salido de sus columnas, así que por ellas ninguna pieza ha pasado al otro lado de esos peones.
    }
proof-penned = { CAPITAL($men) } no { COUNT($men) ->
        [1] pudo
       *[other] pudieron
    } empezar en { NAME($starts, list: "or") }: no hay forma de entrar en la zona marcada ni de salir de ella.
proof-way-is-closed = El camino dibujado pasa por { $square }, y la pieza que está ahí nunca se ha movido.
proof-way-gives-check = El camino dibujado da jaque desde { $square }, y el rey habría tenido que apartarse.
proof-promoted = No queda ninguna casilla inicial adecuada para { $men }, así que { COUNT($men) ->
        [1] es un peón coronado.
       *[other] son peones coronados.
    }
proof-some-promoted = No quedan suficientes casillas iniciales adecuadas para { $men }, así que { $count ->
        [1] una de esas piezas es un peón coronado.
       *[other] { $count } de esas piezas son peones coronados.
    }
proof-no-pawn-to-spare = { $count ->
        [8] Pero { NAME($side, form: "the") } aún tienen sus 8 peones, así que ninguno ha coronado.
       *[other] Pero { NAME($side, form: "the") } aún tienen { $count } de sus 8 peones, así que no han podido coronar tantos.
    }
proof-no-way-to-promote = Pero ninguno de los peones que les faltan a { NAME($side, form: "the") } pudo coronar y llegar después a { NAME($squares, list: "or") }.
proof-no-start = No hay forma de que { $men } { COUNT($men) ->
        [1] haya
       *[other] hayan
    } llegado ahí desde la posición inicial.
proof-too-few-starts = { CAPITAL($men) } solo { COUNT($men) ->
        [1] pudo
       *[other] pudieron
    } empezar en { NAME($starts, list: "or") }. Falta una casilla.
proof-captures = Para llegar adonde llegaron, los peones de { NAME($side, form: "the") } tuvieron que hacer al menos { $count ->
        [1] una captura.
       *[other] { $count } capturas.
    }
proof-victims = { $count ->
        [0] Pero { NAME($side, form: "the") } aún tienen sus 16 piezas.
       *[other] Pero { NAME($side, form: "the") } solo han perdido { $count } de sus 16 piezas.
    }
proof-victims-aloof = { CAPITAL(NAME($side, form: "the")) } han perdido { $missing } de sus 16 piezas. Pero una pieza que empezó en { NAME($starts, list: "or") } nunca pudo llegar adonde capturaron esos peones. { $count ->
        [0] No queda ninguna
        [one] Queda una
       *[other] Quedan { $count }
    } para ellos.
odd-number = un número impar
even-number = un número par
proof-parity = Ninguna pieza marcada pudo perder un tiempo: el caballo cambia de color en cada salto, y las demás no tenían espacio. Así que las blancas han hecho { $white } de jugadas, y las negras, { $black }.
proof-wrong-turn = Entonces no puede ser el turno de { NAME($side, form: "the") }.

proofs = El enroque en este problema
right-disproved = { CAPITAL($right) }: refutado
right-assumed = { CAPITAL($right) }: se supone permitido
rights-exclude = { CAPITAL($rights) }: no los dos a la vez
right-cannot-be-kept = { CAPITAL($right) }: el FEN lo permite, pero ninguna partida pudo conservar este derecho
fen-in-doubt = ¿Son posibles estos derechos en una partida real?
proof-look-at = { $side ->
        [white] Ahora mira las piezas blancas.
       *[black] Ahora mira las piezas negras.
    }
proof-bishop-colour = Un alfil va siempre por casillas del mismo color.
proof-what-shuts = Recuerda: nada atraviesa una pieza que nunca se movió, y una pieza que da jaque de cerca al rey inmóvil debe ser capturada enseguida.
proof-routes = Los caminos con menos capturas: { $routes }.
proof-no-capture-left = Así que ninguna otra pieza pudo capturar nada.
