
allowed-castle = Permitido: { NAME($owner, form: "king") } vai para { $king } e a torre para { $rook }.
allowed-swap = Permitido: { NAME($owner, form: "king") } e a torre trocam de lugar.
allowed-rook-alone = Permitido: { NAME($owner, form: "king") } fica em { $king } e a torre vai para { $rook }.
allowed-king-alone = Permitido: { NAME($owner, form: "king") } vai para { $king } e a torre fica em { $rook }.
allowed-leap = Permitido: { NAME($owner, form: "king") } salta para { $king }.
allowed-leap-with-pawn = Permitido: { NAME($owner, form: "pawn") } avança para { $pawn } e o rei salta para { $king }.
allowed-even-so = Permitido.
gives-check = O lance dá xeque.
gives-mate = O lance dá xeque-mate!

obstacle-blocked = { CAPITAL($men) } { COUNT($men) ->
        [1] está
       *[other] estão
    } no caminho.
    .headline = Agora não: { $men } { COUNT($men) ->
            [1] está
           *[other] estão
        } no caminho.
obstacle-in-check = { CAPITAL(NAME($owner, form: "king")) } está em xeque, atacado { NAME($attackers, form: "by") }.
    .headline = Agora não: { NAME($owner, form: "king") } está em xeque, atacado { NAME($attackers, form: "by") }.
obstacle-through-check = { CAPITAL(NAME($owner, form: "king")) } passaria por { $square }, casa atacada { NAME($attackers, form: "by") }.
    .headline = Agora não: { NAME($owner, form: "king") } passaria por { $square }, casa atacada { NAME($attackers, form: "by") }.
obstacle-into-check = { CAPITAL(NAME($owner, form: "king")) } pararia em { $square }, casa atacada { NAME($attackers, form: "by") }.
    .headline = Agora não: { NAME($owner, form: "king") } pararia em { $square }, casa atacada { NAME($attackers, form: "by") }.
obstacle-into-uncovered-check = { CAPITAL(NAME($owner, form: "king")) } terminaria em { $square }, e o próprio lance abre caminho para o ataque { NAME($attackers, form: "of") }.
    .headline = Agora não: { NAME($owner, form: "king") } terminaria em { $square }, e o próprio lance abre caminho para o ataque { NAME($attackers, form: "of") }.
obstacle-attacks-enemy = Depois do lance, { $own } { COUNT($own) ->
        [1] atacaria
       *[other] atacariam
    } { $enemy }, e estas regras proíbem rocar atacando.
    .headline = Agora não: depois do lance, { $own } { COUNT($own) ->
            [1] atacaria
           *[other] atacariam
        } { $enemy }, e estas regras proíbem rocar atacando.
obstacle-step-one-needed = { CAPITAL(NAME($owner, form: "king")) } precisa primeiro avançar uma casa, e só em outro lance ir para o canto.
    .headline = Agora não: { NAME($owner, form: "king") } precisa primeiro avançar uma casa, e só em outro lance ir para o canto.
obstacle-king-moved = { CAPITAL(NAME($owner, form: "king")) } já se moveu ({ MOVE($san) }).
    .headline = Nunca mais: { NAME($owner, form: "king") } já se moveu ({ MOVE($san) }).
obstacle-castled = { CAPITAL(NAME($owner, form: "king")) } já fez o roque ({ MOVE($san) }).
    .headline = Nunca mais: { NAME($owner, form: "king") } já fez o roque ({ MOVE($san) }).
obstacle-rook-moved = { CAPITAL(NAME($owner, form: "rook")) } deste lado já se moveu ({ MOVE($san) }).
    .headline = Nunca mais: { NAME($owner, form: "rook") } deste lado já se moveu ({ MOVE($san) }).
obstacle-rook-captured = { CAPITAL(NAME($owner, form: "rook")) } deste lado foi capturada ({ MOVE($san) }).
    .headline = Nunca mais: { NAME($owner, form: "rook") } deste lado foi capturada ({ MOVE($san) }).
obstacle-leap-used = { CAPITAL(NAME($owner, form: "king")) } já usou o único salto que tinha ({ MOVE($san) }).
    .headline = Nunca mais: { NAME($owner, form: "king") } já usou o único salto que tinha ({ MOVE($san) }).
obstacle-king-not-home = { CAPITAL(NAME($owner, form: "king")) } não está na casa inicial.
    .headline = Nunca mais: { NAME($owner, form: "king") } não está na casa inicial.
obstacle-no-rook = { CAPITAL(NAME($side, form: "the")) } não têm torre em { $square }.
    .headline = Nunca mais: { NAME($side, form: "the") } não têm torre em { $square }.
obstacle-no-right-in-setup = Nesta posição, { NAME($side, form: "the") } já perderam o direito ao { NAME($wing, form: "castle") }.
    .headline = Nunca mais: nesta posição, { NAME($side, form: "the") } já perderam o direito ao { NAME($wing, form: "castle") }.
obstacle-no-leap-in-setup = Nesta posição, { NAME($side, form: "the") } já perderam o direito de saltar.
    .headline = Nunca mais: nesta posição, { NAME($side, form: "the") } já perderam o direito de saltar.

pinned-still-attacks = { CAPITAL($men) } { COUNT($men) ->
        [1] é uma peça cravada
       *[other] são peças cravadas
    }, mas peça cravada também ataca.
harmless-rook-attacked = { CAPITAL(NAME($owner, form: "rook")) } está atacada { NAME($attackers, form: "by") }, mas só o rei precisa estar seguro.
harmless-rook-crosses-attack = A casa { $square } está atacada { NAME($attackers, form: "by") }, mas só a torre passa por ela, e isso é permitido.
harmless-rook-lands-attacked = A torre termina em { $square }, casa atacada { NAME($attackers, form: "by") }, mas só o rei precisa estar seguro.
harmless-earlier-check = { CAPITAL(NAME($owner, form: "king")) } esteve em xeque { $moment }, mas um xeque que já passou não conta.

route = Caminho do rei: { NAME($squares, list: "commas") }.
route-square = { $square } { $tone }
tone-drawn = com círculo
tone-noted = marcada
tone-safe = segura
tone-closed = excluída
tone-occupied = ocupada
tone-attacked = atacada
tone-bound = peça tocada

slip-into-check = O seu rei ficaria em xeque, atacado { NAME($attackers, form: "by") }.
slip-cannot-go = { CAPITAL(NAME($role, form: "the")) } de { $from } não pode ir para { $to }.
slip-how-to-castle = Para rocar, ponha o rei em { $square }, ou em cima da torre.
slip-onto-rook = Para rocar, ponha o rei em cima da torre.
slip-no-castling = Nestas regras não há roque, e o rei não pode saltar para essa casa.

turn-step-up = Avance o rei uma casa.
turn-swap = Em outro lance, ponha o rei em cima de uma torre que esteja no canto.
