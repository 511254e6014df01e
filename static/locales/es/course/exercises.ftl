ask-try = { $wing ->
        [none] Intenta jugar { MOVE($san) }, y mira qué pasa.
       *[other] Intenta hacer el enroque { NAME($wing, form: "castle") }, y mira qué pasa.
    }
ask-can = { $wing ->
        [none] ¿Pueden { NAME($side, form: "the") } jugar { MOVE($san) } ahora?
       *[other] ¿Pueden { NAME($side, form: "the") } hacer el enroque { NAME($wing, form: "castle") } ahora?
    }
ask-why = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } quieren jugar { MOVE($san) }. ¿Algo lo impide?
       *[other] { CAPITAL(NAME($side, form: "the")) } quieren hacer el enroque { NAME($wing, form: "castle") }. ¿Algo lo impide?
    }
ask-mark-safe = { $wing ->
        [none] Marca todas las casillas que deben ser seguras para que { NAME($side, form: "the") } jueguen { MOVE($san) }.
       *[other] Marca todas las casillas que deben ser seguras para que { NAME($side, form: "the") } hagan el enroque { NAME($wing, form: "castle") }.
    }
ask-mark-empty = { $wing ->
        [none] Marca todas las casillas que deben estar vacías para que { NAME($side, form: "the") } jueguen { MOVE($san) }.
       *[other] Marca todas las casillas que deben estar vacías para que { NAME($side, form: "the") } hagan el enroque { NAME($wing, form: "castle") }.
    }
ask-mark-attackers = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } quieren jugar { MOVE($san) }. Marca las piezas enemigas que lo impiden. Puede que no haya ninguna.
       *[other] { CAPITAL(NAME($side, form: "the")) } quieren hacer el enroque { NAME($wing, form: "castle") }. Marca las piezas enemigas que lo impiden. Puede que no haya ninguna.
    }
ask-mark-blockers = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } quieren jugar { MOVE($san) }. Marca las piezas que están en el camino. Puede que no haya ninguna.
       *[other] { CAPITAL(NAME($side, form: "the")) } quieren hacer el enroque { NAME($wing, form: "castle") }. Marca las piezas que están en el camino. Puede que no haya ninguna.
    }
ask-mark-landing = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } van a jugar { MOVE($san) }. Marca las casillas a las que llegan las piezas.
       *[other] { CAPITAL(NAME($side, form: "the")) } van a hacer el enroque { NAME($wing, form: "castle") }. Marca las casillas a las que llegan las piezas.
    }

ask-mark-destinations = Marca todas las casillas a las que { NAME($side, form: "king") } puede llegar ahora con su jugada especial.
ask-castle = Enroca con { NAME($side, form: "the") }, por donde esté permitido.
ask-leap = Da un salto con { NAME($side, form: "king") }.
ask-castle-on-wing = Haz el enroque { NAME($wing, form: "castle") } con { NAME($side, form: "the") }.
ask-play = Juega { MOVE($san) } con { NAME($side, form: "the") }.
ask-mate = Da jaque mate con { NAME($side, form: "the") }.
ask-stop = Busca una jugada de { NAME($side, form: "the") } que impida a { NAME($other, form: "the") } hacer el enroque { NAME($wing, form: "castle") } en su próximo turno.
ask-open = Busca una jugada que prepare el enroque { NAME($wing, form: "castle") } de { NAME($side, form: "the") }.
ask-keep-rights = Busca una jugada de { NAME($side, form: "the") } que conserve el derecho al enroque.
ask-allowed-move = Haz una jugada que el árbitro permita.
ask-wings = ¿Qué enroque pueden hacer ahora { NAME($side, form: "the") }?
ask-right = Repasa las jugadas. ¿Conservan { NAME($side, form: "the") } el derecho al enroque { NAME($wing, form: "castle") }?
ask-duty = ¿Qué dice el árbitro, según las reglas { NAME($code, form: "of") }?
ask-era = ¿Qué reglas permiten que { NAME($side, form: "king") } vaya a { $square } en una sola jugada?
ask-draw = Repasa las jugadas. ¿Se pueden reclamar tablas porque esta posición ha aparecido tres veces?
ask-assumed = Esto es un problema de ajedrez, y juegan { NAME($side, form: "the") }. ¿Podemos suponer que { NAME($castler, form: "the") } aún pueden hacer el enroque { NAME($wing, form: "castle") }?
under-rules = Aquí se usan estas reglas: { $rules }.
lost-right-earlier = { CAPITAL(NAME($side, form: "the")) } ya perdieron el derecho al enroque { NAME($wing, form: "castle") }.
lost-leap-earlier = { CAPITAL(NAME($side, form: "the")) } ya perdieron el salto.
pawn-has-just-stepped = Un peón acaba de ir de { $from } a { $to }.

deed-touch = { CAPITAL(NAME($side, form: "the")) } tocan { $man }.
    .next = Luego { NAME($side, form: "the") } tocan { $man }.
deed-touch-both = { CAPITAL(NAME($side, form: "the")) } tocan a la vez { $men }.
    .next = Luego { NAME($side, form: "the") } tocan a la vez { $men }.
deed-place = { CAPITAL(NAME($side, form: "the")) } llevan { $man } a { $square } y sueltan la pieza.
    .next = Luego { NAME($side, form: "the") } llevan { $man } a { $square } y sueltan la pieza.
deed-adjust = { CAPITAL(NAME($side, form: "the")) } dicen «compongo» y acomodan { $man }.
    .next = Luego { NAME($side, form: "the") } dicen «compongo» y acomodan { $man }.
deed-two-hands = { CAPITAL(NAME($side, form: "the")) } toman el rey con una mano y la torre con la otra.
    .next = Luego { NAME($side, form: "the") } toman el rey con una mano y la torre con la otra.
deed-clock = { CAPITAL(NAME($side, form: "the")) } pulsan el reloj.
    .next = Luego { NAME($side, form: "the") } pulsan el reloj.

option-yes = Sí
option-no = No
option-queenside-only = Solo el largo
option-kingside-only = Solo el corto
option-both-sides = Los dos
option-neither-side = Ninguno
option-must-castle = Debes enrocar
option-must-move-king = Debes mover el rey
option-must-move-rook = Debes mover la torre
option-any-move = Haz cualquier jugada legal
option-no-right = El rey o la torre ya se movieron
option-blocked = Hay una pieza en el camino
option-in-check = El rey está en jaque
option-through-check = El rey cruzaría una casilla atacada
option-into-check = El rey quedaría en jaque
option-rook-attacked = La torre está atacada
option-rook-path-attacked = La torre cruzaría una casilla atacada
option-earlier-check = El rey estuvo en jaque antes
option-attacks = Atacaría una pieza enemiga
option-nothing = Nada: está permitido
option-is-right = (correcta)
option-is-wrong = (tu respuesta, incorrecta)
no-square = ninguna casilla

right = ¡Correcto!
wrong = No es así.
try-again = Prueba otra vez.
keep-going = Bien. ¡Sigue!
done-as-asked = Hecho. El árbitro dice:
follow-arrow = Sigue la flecha.
follow-hand = Mira la mano y haz lo mismo.
stray-touch = Tocaste { $man }.
stray-place = Pusiste { $man } en { $square }.
due-touch = Había que tocar { $man }.
due-place = Había que poner { $man } en { $square }.
due-button = Había que pulsar «{ $button }».
not-that-act = Eso no es lo que se pedía, así que empezamos de nuevo.
other-wing = Ese es el enroque { NAME($tried, form: "castle") }, y queremos el { NAME($asked, form: "castle") }.
written-as = Ese es el enroque { NAME($wing, form: "castle") }, que se escribe { $san }.
costs-a-right = Con { MOVE($played) } se mueve { NAME($role, form: "the") }, que ya nunca podrá enrocar.
is-no-mate = { MOVE($played) } es legal, pero no es jaque mate.
would-do = { MOVE($san) } serviría.
right-is-there = El derecho al enroque no se ha perdido.
not-three-times = Esta posición aún no ha aparecido tres veces.
cited = ({ $article })
rules-named = { $rules }:
is-reconstruction = Esto es una reconstrucción.

mistake-rook-alone = Solo se movió tu torre.
mistake-king-step = Tu rey dio un solo paso.
mistake-king-cannot-land = Tu rey no puede ir ahí.
mistake-other-man = Moviste tu { NAME($role) }.
mistake-other-side = Eso está permitido, pero queremos el otro lado.
mistake-other-squares = Eso está permitido, pero queremos las piezas en otras casillas.
mistake-not-ordinary = Esa es la jugada especial de tu rey, pero aquí hace falta una normal.
mistake-other-square = { CAPITAL(NAME($role, form: "the")) } es la pieza correcta, pero debe ir a otra casilla.
mistake-wrong-twin = Deja { NAME($role, form: "gender") ->
        [feminine] esa
       *[other] ese
    } { NAME($role) } donde está. Hay que mover otra pieza.
mistake-wrong-man = No muevas tu { NAME($role) } por ahora. Hay que mover otra pieza.
mistake-other-promotion = La casilla es correcta, pero el peón debe convertirse en otra pieza.
mistake-pawn-alone = Solo se movió tu peón. Salta primero con el rey y luego elige el paso del peón.
hint-mate = Ahora busca el jaque mate.
hint-role = Ahora debe moverse tu { NAME($role) }.
how-to-castle = Para enrocar, mueve el rey { $count ->
        [1] una casilla
        [2] dos casillas
        [3] tres casillas
       *[other] { $count } casillas
    } hacia la torre.
how-onto-rook = Aquí se enroca poniendo el rey sobre su torre.
how-choose-squares = Aquí primero llevas el rey a su casilla, y luego eliges la de la torre.
how-to-leap = Aquí el rey salta: llévalo directamente a su nueva casilla.

plainly-king-moved = Tu rey ya se movió. Ya no puede enrocar.
plainly-rook-moved = Esa torre ya se movió. No puede enrocar.
plainly-no-rook = No hay torre en ese lado.
plainly-not-allowed = No puedes enrocar por ese lado.
plainly-blocked = { CAPITAL(NAME($role, form: "the")) } está en el camino.
plainly-in-check = { CAPITAL(NAME($role, form: "the")) } da jaque. Primero sal del jaque.
plainly-through-check = { CAPITAL(NAME($role, form: "the")) } ataca una casilla por donde pasa tu rey.
plainly-into-check = { CAPITAL(NAME($role, form: "the")) } ataca la casilla adonde llega tu rey.
plainly-unsafe = Tu rey quedaría en jaque.
plainly-cannot-go = { CAPITAL(NAME($role, form: "the")) } no puede ir ahí.

shown-move = El tablero muestra cómo { $man } va a { $square } y vuelve.

how-to-mark = Elige una casilla para marcarla. Elígela otra vez para quitar la marca.
marked-so-far = Has marcado: { NAME($squares, list: "commas") }.
some-missing = Aún faltan casillas.
some-wrong = Sobra al menos una de las casillas marcadas.
squares-safe = Solo deben ser seguras las casillas del rey: { $squares }.
squares-empty = Deben estar vacías todas las casillas que necesitan el rey o la torre: { $squares }.
squares-landing = Las piezas llegan a { $squares }.
squares-reached = El rey puede llegar a { $squares }.
squares-none-open = De esa forma, el rey no puede llegar a ninguna casilla.

time-standard = Es una partida a ritmo estándar.
time-rapid = Es una partida rápida, sin árbitro que la vigile.
time-blitz = Es una partida relámpago, sin árbitro que la vigile.
opponent-replies = { CAPITAL(NAME($side, form: "the")) } hacen una jugada, y solo después llaman al árbitro.
ask-stands = ¿Qué hace el árbitro, según las reglas { NAME($code, form: "of") }?
option-goes-back = El enroque se deshace
option-stands = El enroque vale

easy-ask-can = ¿Puedes enrocar ahora?
easy-ask-castle = ¡Enroca!
easy-king-came-back = Tu rey se movió y volvió.
easy-rook-came-back = Tu torre se movió y volvió.
easy-other-rook-moved = Una torre ya se movió, pero la de la esquina no.
easy-earlier-check = Tu rey estuvo en jaque antes, pero nunca se ha movido.
plainly-allowed = Puedes enrocar. Nada lo impide.

can-castle = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } pueden jugar { MOVE($san) }.
       *[other] { CAPITAL(NAME($side, form: "the")) } pueden hacer el enroque { NAME($wing, form: "castle") }.
    }
    .inline = { $wing ->
            [none] { NAME($side, form: "the") } pueden jugar { MOVE($san) }.
           *[other] { NAME($side, form: "the") } pueden hacer el enroque { NAME($wing, form: "castle") }.
        }
cannot-castle = { $wing ->
        [none] { CAPITAL(NAME($side, form: "the")) } no pueden jugar { MOVE($san) }, porque { $reason }.
       *[other] { CAPITAL(NAME($side, form: "the")) } no pueden hacer el enroque { NAME($wing, form: "castle") }, porque { $reason }.
    }
    .inline = { $wing ->
            [none] { NAME($side, form: "the") } no pueden jugar { MOVE($san) }, porque { $reason }.
           *[other] { NAME($side, form: "the") } no pueden hacer el enroque { NAME($wing, form: "castle") }, porque { $reason }.
        }
right-because = Correcto: { NAME($sentence, form: "inline") }
wrong-because = No es así: { NAME($sentence, form: "inline") }

because-blocked = { $men } { COUNT($men) ->
        [1] está
       *[other] están
    } en el camino
because-in-check = el rey recibe jaque { NAME($attackers, form: "of") }
because-through-check = el rey pasaría por { $square }, una casilla atacada por { $attackers }
because-into-check = el rey llegaría a { $square }, una casilla atacada por { $attackers }
because-into-uncovered-check = la jugada dejaría al rey en { $square } expuesto al ataque { NAME($attackers, form: "of") }
because-attacks-enemy = entonces { $own } { COUNT($own) ->
        [1] atacaría
       *[other] atacarían
    } { NAME($enemy, form: "to") }, y estas reglas lo prohíben
because-step-one-needed = el rey debe avanzar primero una casilla
because-king-moved = el rey ya se ha movido ({ MOVE($san) })
because-castled = el rey ya ha enrocado ({ MOVE($san) })
because-rook-moved = esa torre ya se ha movido ({ MOVE($san) })
because-rook-captured = esa torre fue capturada ({ MOVE($san) })
because-leap-used = el rey ya ha usado su único salto ({ MOVE($san) })
because-king-not-home = el rey no está en su casilla inicial
because-no-rook = no hay torre en { $square }
because-no-right-in-setup = el rey o esa torre ya se movieron antes
because-no-leap-in-setup = el rey ya perdió su salto
because-rival-castled = el otro bando ya ha enrocado ({ MOVE($san) }), y este problema solo permite uno de los dos enroques
