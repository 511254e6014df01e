
allowed-castle = Erlaubt: { CAPITAL(NAME($owner, form: "whose")) } König zieht nach { $king } und der Turm nach { $rook }.
allowed-swap = Erlaubt: { CAPITAL(NAME($owner, form: "whose")) } König und der Turm tauschen die Plätze.
allowed-rook-alone = Erlaubt: { CAPITAL(NAME($owner, form: "whose")) } König bleibt auf { $king }, und der Turm zieht nach { $rook }.
allowed-king-alone = Erlaubt: { CAPITAL(NAME($owner, form: "whose")) } König zieht nach { $king }, und der Turm bleibt auf { $rook }.
allowed-leap = Erlaubt: { CAPITAL(NAME($owner, form: "whose")) } König springt nach { $king }.
allowed-leap-with-pawn = Erlaubt: { CAPITAL(NAME($owner, form: "whose")) } Bauer zieht nach { $pawn }, und der König springt nach { $king }.
allowed-even-so = Erlaubt.
gives-check = Der Zug gibt Schach.
gives-mate = Der Zug setzt matt!

obstacle-blocked = { CAPITAL($men) } { COUNT($men) ->
        [1] steht
       *[other] stehen
    } im Weg.
    .headline = Jetzt nicht: { CAPITAL($men) } { COUNT($men) ->
            [1] steht
           *[other] stehen
        } im Weg.
obstacle-in-check = { CAPITAL(NAME($owner, form: "whose")) } König steht im Schach. Er wird { NAME($attackers, form: "von") } angegriffen.
    .headline = Jetzt nicht: { CAPITAL(NAME($owner, form: "whose")) } König steht im Schach. Er wird { NAME($attackers, form: "von") } angegriffen.
obstacle-through-check = { CAPITAL(NAME($owner, form: "whose")) } König müsste über { $square } ziehen, und dieses Feld wird { NAME($attackers, form: "von") } angegriffen.
    .headline = Jetzt nicht: { CAPITAL(NAME($owner, form: "whose")) } König müsste über { $square } ziehen, und dieses Feld wird { NAME($attackers, form: "von") } angegriffen.
obstacle-into-check = { CAPITAL(NAME($owner, form: "whose")) } König würde auf { $square } landen, und dieses Feld wird { NAME($attackers, form: "von") } angegriffen.
    .headline = Jetzt nicht: { CAPITAL(NAME($owner, form: "whose")) } König würde auf { $square } landen, und dieses Feld wird { NAME($attackers, form: "von") } angegriffen.
obstacle-into-uncovered-check = { CAPITAL(NAME($owner, form: "whose")) } König würde danach auf { $square } stehen, und genau dieser Zug macht für { NAME($attackers, form: "acc") } den Weg dorthin frei.
    .headline = Jetzt nicht: { CAPITAL(NAME($owner, form: "whose")) } König würde danach auf { $square } stehen, und genau dieser Zug macht für { NAME($attackers, form: "acc") } den Weg dorthin frei.
obstacle-attacks-enemy = Nach dem Zug { COUNT($own) ->
        [1] würde
       *[other] würden
    } { $own } { NAME($enemy, form: "acc") } angreifen, und diese Regeln verbieten eine Rochade mit Angriff.
    .headline = Jetzt nicht: Nach dem Zug { COUNT($own) ->
            [1] würde
           *[other] würden
        } { $own } { NAME($enemy, form: "acc") } angreifen, und diese Regeln verbieten eine Rochade mit Angriff.
obstacle-step-one-needed = { CAPITAL(NAME($owner, form: "whose")) } König muss erst ein Feld vorrücken. In die Ecke darf er in einem späteren Zug.
    .headline = Jetzt nicht: { CAPITAL(NAME($owner, form: "whose")) } König muss erst ein Feld vorrücken. In die Ecke darf er in einem späteren Zug.
obstacle-king-moved = { CAPITAL(NAME($owner, form: "whose")) } König hat schon gezogen ({ MOVE($san) }).
    .headline = Nie mehr: { CAPITAL(NAME($owner, form: "whose")) } König hat schon gezogen ({ MOVE($san) }).
obstacle-castled = { CAPITAL(NAME($owner, form: "whose")) } König hat schon rochiert ({ MOVE($san) }).
    .headline = Nie mehr: { CAPITAL(NAME($owner, form: "whose")) } König hat schon rochiert ({ MOVE($san) }).
obstacle-rook-moved = { CAPITAL(NAME($owner, form: "whose")) } Turm auf dieser Seite hat schon gezogen ({ MOVE($san) }).
    .headline = Nie mehr: { CAPITAL(NAME($owner, form: "whose")) } Turm auf dieser Seite hat schon gezogen ({ MOVE($san) }).
obstacle-rook-captured = { CAPITAL(NAME($owner, form: "whose")) } Turm auf dieser Seite wurde geschlagen ({ MOVE($san) }).
    .headline = Nie mehr: { CAPITAL(NAME($owner, form: "whose")) } Turm auf dieser Seite wurde geschlagen ({ MOVE($san) }).
obstacle-leap-used = { CAPITAL(NAME($owner, form: "whose")) } König hat seinen einzigen Sprung schon gemacht ({ MOVE($san) }).
    .headline = Nie mehr: { CAPITAL(NAME($owner, form: "whose")) } König hat seinen einzigen Sprung schon gemacht ({ MOVE($san) }).
obstacle-king-not-home = { CAPITAL(NAME($owner, form: "whose")) } König steht nicht auf seinem Startfeld.
    .headline = Nie mehr: { CAPITAL(NAME($owner, form: "whose")) } König steht nicht auf seinem Startfeld.
obstacle-no-rook = { NAME($side) } hat keinen Turm auf { $square }.
    .headline = Nie mehr: { NAME($side) } hat keinen Turm auf { $square }.
obstacle-no-right-in-setup = In dieser Stellung hat { NAME($side) } das Recht zur { NAME($wing, form: "castle-dat") } schon verloren.
    .headline = Nie mehr: In dieser Stellung hat { NAME($side) } das Recht zur { NAME($wing, form: "castle-dat") } schon verloren.
obstacle-no-leap-in-setup = In dieser Stellung hat { NAME($side) } das Recht zum Königssprung schon verloren.
    .headline = Nie mehr: In dieser Stellung hat { NAME($side) } das Recht zum Königssprung schon verloren.

pinned-still-attacks = { CAPITAL($men) } { COUNT($men) ->
        [1] ist
       *[other] sind
    } gefesselt, aber auch eine gefesselte Figur greift an.
harmless-rook-attacked = { CAPITAL(NAME($owner, form: "whose")) } Turm wird { NAME($attackers, form: "von") } angegriffen, aber nur der König muss sicher sein.
harmless-rook-crosses-attack = Das Feld { $square } wird { NAME($attackers, form: "von") } angegriffen, aber nur der Turm zieht darüber, und das ist erlaubt.
harmless-rook-lands-attacked = Der Turm landet auf { $square } und wird dort { NAME($attackers, form: "von") } angegriffen, aber nur der König muss sicher sein.
harmless-earlier-check = { CAPITAL(NAME($owner, form: "whose")) } König stand { $moment } im Schach, aber ein Schach, das vorbei ist, zählt nicht.

route = Der Weg des Königs: { NAME($squares, list: "commas") }.
route-square = { $square } { $tone }
tone-drawn = eingekreist
tone-noted = markiert
tone-safe = sicher
tone-closed = ausgeschlossen
tone-occupied = im Weg
tone-attacked = angegriffen
tone-bound = berührt

slip-into-check = Dein König wäre dann im Schach, angegriffen { NAME($attackers, form: "von") }.
slip-cannot-go = { CAPITAL(NAME($role, form: "nom")) } auf { $from } kann nicht nach { $to } ziehen.
slip-how-to-castle = Zum Rochieren setzt du den König auf { $square } oder auf seinen Turm.
slip-onto-rook = Zum Rochieren setzt du den König auf seinen Turm.
slip-no-castling = Diese Regeln kennen keine Rochade, und auf dieses Feld kann der König nicht springen.

turn-step-up = Zieh den König ein Feld vor.
turn-swap = Setz den König in einem späteren Zug auf einen Turm, der in seiner Ecke steht.
