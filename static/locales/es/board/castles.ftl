
allowed-castle = Permitido: { NAME($owner, form: "king") } va a { $king } y la torre a { $rook }.
allowed-swap = Permitido: { NAME($owner, form: "king") } y la torre intercambian sus casillas.
allowed-rook-alone = Permitido: { NAME($owner, form: "king") } se queda en { $king } y la torre va a { $rook }.
allowed-king-alone = Permitido: { NAME($owner, form: "king") } va a { $king } y la torre se queda en { $rook }.
allowed-leap = Permitido: { NAME($owner, form: "king") } salta a { $king }.
allowed-leap-with-pawn = Permitido: { NAME($owner, form: "pawn") } avanza a { $pawn } y el rey salta a { $king }.
allowed-even-so = Permitido.
gives-check = Da jaque.
gives-mate = ¡Da jaque mate!

obstacle-blocked = { CAPITAL($men) } { COUNT($men) ->
        [1] está
       *[other] están
    } en el camino.
    .headline = Ahora no: { $men } { COUNT($men) ->
            [1] está
           *[other] están
        } en el camino.
obstacle-in-check = { CAPITAL(NAME($owner, form: "king")) } recibe jaque { NAME($attackers, form: "of") }.
    .headline = Ahora no: { NAME($owner, form: "king") } recibe jaque { NAME($attackers, form: "of") }.
obstacle-through-check = { CAPITAL(NAME($owner, form: "king")) } pasaría por { $square }, y { $attackers } { COUNT($attackers) ->
        [1] ataca
       *[other] atacan
    } esa casilla.
    .headline = Ahora no: { NAME($owner, form: "king") } pasaría por { $square }, y { $attackers } { COUNT($attackers) ->
            [1] ataca
           *[other] atacan
        } esa casilla.
obstacle-into-check = { CAPITAL(NAME($owner, form: "king")) } llegaría a { $square }, y { $attackers } { COUNT($attackers) ->
        [1] ataca
       *[other] atacan
    } esa casilla.
    .headline = Ahora no: { NAME($owner, form: "king") } llegaría a { $square }, y { $attackers } { COUNT($attackers) ->
            [1] ataca
           *[other] atacan
        } esa casilla.
obstacle-into-uncovered-check = { CAPITAL(NAME($owner, form: "king")) } quedaría en { $square }, y esa misma jugada lo dejaría expuesto al ataque { NAME($attackers, form: "of") }.
    .headline = Ahora no: { NAME($owner, form: "king") } quedaría en { $square }, y esa misma jugada lo dejaría expuesto al ataque { NAME($attackers, form: "of") }.
obstacle-attacks-enemy = Tras la jugada, { $own } { COUNT($own) ->
        [1] atacaría
       *[other] atacarían
    } { NAME($enemy, form: "to") }, y estas reglas prohíben enrocar atacando.
    .headline = Ahora no: tras la jugada, { $own } { COUNT($own) ->
            [1] atacaría
           *[other] atacarían
        } { NAME($enemy, form: "to") }, y estas reglas prohíben enrocar atacando.
obstacle-step-one-needed = { CAPITAL(NAME($owner, form: "king")) } debe avanzar primero una casilla, e ir a la esquina en otro turno.
    .headline = Ahora no: { NAME($owner, form: "king") } debe avanzar primero una casilla, e ir a la esquina en otro turno.
obstacle-king-moved = { CAPITAL(NAME($owner, form: "king")) } ya se ha movido ({ MOVE($san) }).
    .headline = Nunca más: { NAME($owner, form: "king") } ya se ha movido ({ MOVE($san) }).
obstacle-castled = { CAPITAL(NAME($owner, form: "king")) } ya ha enrocado ({ MOVE($san) }).
    .headline = Nunca más: { NAME($owner, form: "king") } ya ha enrocado ({ MOVE($san) }).
obstacle-rook-moved = { CAPITAL(NAME($owner, form: "rook")) } de este lado ya se ha movido ({ MOVE($san) }).
    .headline = Nunca más: { NAME($owner, form: "rook") } de este lado ya se ha movido ({ MOVE($san) }).
obstacle-rook-captured = { CAPITAL(NAME($owner, form: "rook")) } de este lado fue capturada ({ MOVE($san) }).
    .headline = Nunca más: { NAME($owner, form: "rook") } de este lado fue capturada ({ MOVE($san) }).
obstacle-leap-used = { CAPITAL(NAME($owner, form: "king")) } ya ha usado su único salto ({ MOVE($san) }).
    .headline = Nunca más: { NAME($owner, form: "king") } ya ha usado su único salto ({ MOVE($san) }).
obstacle-king-not-home = { CAPITAL(NAME($owner, form: "king")) } no está en su casilla inicial.
    .headline = Nunca más: { NAME($owner, form: "king") } no está en su casilla inicial.
obstacle-no-rook = { CAPITAL(NAME($side, form: "the")) } no tienen torre en { $square }.
    .headline = Nunca más: { NAME($side, form: "the") } no tienen torre en { $square }.
obstacle-no-right-in-setup = En esta posición, { NAME($side, form: "the") } ya han perdido el derecho al enroque { NAME($wing, form: "castle") }.
    .headline = Nunca más: en esta posición, { NAME($side, form: "the") } ya han perdido el derecho al enroque { NAME($wing, form: "castle") }.
obstacle-no-leap-in-setup = En esta posición, { NAME($side, form: "the") } ya han perdido el derecho al salto.
    .headline = Nunca más: en esta posición, { NAME($side, form: "the") } ya han perdido el derecho al salto.

pinned-still-attacks = { CAPITAL($men) } { COUNT($men) ->
        [1] está { NAME($men, form: "gender") ->
            [feminine] clavada
           *[other] clavado
        }
       *[other] sufren una clavada
    }, pero una pieza clavada sigue atacando.
harmless-rook-attacked = { CAPITAL(NAME($owner, form: "rook")) } está atacada por { $attackers }, pero solo el rey tiene que estar a salvo.
harmless-rook-crosses-attack = La casilla { $square } está atacada por { $attackers }, pero solo la cruza la torre, y eso está permitido.
harmless-rook-lands-attacked = La torre llega a { $square }, casilla atacada por { $attackers }, pero solo el rey tiene que estar a salvo.
harmless-earlier-check = { CAPITAL(NAME($owner, form: "king")) } estuvo en jaque { $moment }, pero un jaque que ya pasó no cuenta.

route = Camino del rey: { NAME($squares, list: "commas") }.
route-square = { $square } { $tone }
tone-drawn = con un círculo
tone-noted = marcada
tone-safe = segura
tone-closed = descartada
tone-occupied = ocupada
tone-attacked = atacada
tone-bound = pieza tocada

slip-into-check = Tu rey quedaría en jaque: lo { COUNT($attackers) ->
        [1] atacaría
       *[other] atacarían
    } { $attackers }.
slip-cannot-go = { CAPITAL(NAME($role, form: "the")) } de { $from } no puede ir a { $to }.
slip-how-to-castle = Para enrocar, pon el rey en { $square } o sobre su torre.
slip-onto-rook = Para enrocar, pon el rey sobre su torre.
slip-no-castling = Con estas reglas no hay enroque, y el rey no puede saltar a esa casilla.

turn-step-up = Avanza el rey una casilla.
turn-swap = En otro turno, pon el rey sobre una torre que esté en su esquina.
