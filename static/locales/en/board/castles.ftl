### Why a castle or a leap is allowed or not. Sentences should suit a ten-year-old.
### $owner is you, white or black. $san is a move, such as 4. Ke2.

## $king, $rook and $pawn are the squares on which those men end.

allowed-castle = Allowed: { NAME($owner, form: "whose") } king goes to { $king } and the rook to { $rook }.
allowed-swap = Allowed: { NAME($owner, form: "whose") } king and rook change places.
allowed-rook-alone = Allowed: { NAME($owner, form: "whose") } king stays on { $king } and the rook goes to { $rook }.
allowed-king-alone = Allowed: { NAME($owner, form: "whose") } king goes to { $king } and the rook stays on { $rook }.
allowed-leap = Allowed: { NAME($owner, form: "whose") } king leaps to { $king }.
allowed-leap-with-pawn = Allowed: { NAME($owner, form: "whose") } pawn steps to { $pawn } and the king leaps to { $king }.
# Before one of the harmless- sentences.
allowed-even-so = Allowed.
gives-check = It gives check.
gives-mate = It gives checkmate!

## An obstacle's .headline is the verdict that it opens.

obstacle-blocked = { CAPITAL($men) } { COUNT($men) ->
        [1] is
       *[other] are
    } in the way.
    .headline = Not now: { $men } { COUNT($men) ->
            [1] is
           *[other] are
        } in the way.
obstacle-in-check = { CAPITAL(NAME($owner, form: "whose")) } king is in check from { $attackers }.
    .headline = Not now: { NAME($owner, form: "whose") } king is in check from { $attackers }.
obstacle-through-check = { CAPITAL(NAME($owner, form: "whose")) } king would cross { $square }, and { $attackers } { COUNT($attackers) ->
        [1] attacks
       *[other] attack
    } it.
    .headline = Not now: { NAME($owner, form: "whose") } king would cross { $square }, and { $attackers } { COUNT($attackers) ->
            [1] attacks
           *[other] attack
        } it.
obstacle-into-check = { CAPITAL(NAME($owner, form: "whose")) } king would land on { $square }, and { $attackers } { COUNT($attackers) ->
        [1] attacks
       *[other] attack
    } it.
    .headline = Not now: { NAME($owner, form: "whose") } king would land on { $square }, and { $attackers } { COUNT($attackers) ->
            [1] attacks
           *[other] attack
        } it.
obstacle-into-uncovered-check = { CAPITAL(NAME($owner, form: "whose")) } king would end on { $square }, and the move itself opens a line to it for { $attackers }.
    .headline = Not now: { NAME($owner, form: "whose") } king would end on { $square }, and the move itself opens a line to it for { $attackers }.
obstacle-attacks-enemy = After the move, { $own } would attack { $enemy }, and these rules forbid castling with an attack.
    .headline = Not now: after the move, { $own } would attack { $enemy }, and these rules forbid castling with an attack.
obstacle-step-one-needed = { CAPITAL(NAME($owner, form: "whose")) } king must first step forward one square, and go to the corner on a later turn.
    .headline = Not now: { NAME($owner, form: "whose") } king must first step forward one square, and go to the corner on a later turn.
obstacle-king-moved = { CAPITAL(NAME($owner, form: "whose")) } king has moved ({ MOVE($san) }).
    .headline = Never again: { NAME($owner, form: "whose") } king has moved ({ MOVE($san) }).
obstacle-castled = { CAPITAL(NAME($owner, form: "whose")) } king has castled already ({ MOVE($san) }).
    .headline = Never again: { NAME($owner, form: "whose") } king has castled already ({ MOVE($san) }).
obstacle-rook-moved = { CAPITAL(NAME($owner, form: "whose")) } rook on this side has moved ({ MOVE($san) }).
    .headline = Never again: { NAME($owner, form: "whose") } rook on this side has moved ({ MOVE($san) }).
obstacle-rook-captured = { CAPITAL(NAME($owner, form: "whose")) } rook on this side was captured ({ MOVE($san) }).
    .headline = Never again: { NAME($owner, form: "whose") } rook on this side was captured ({ MOVE($san) }).
obstacle-leap-used = { CAPITAL(NAME($owner, form: "whose")) } king has used its one leap ({ MOVE($san) }).
    .headline = Never again: { NAME($owner, form: "whose") } king has used its one leap ({ MOVE($san) }).
obstacle-king-not-home = { CAPITAL(NAME($owner, form: "whose")) } king is not on its starting square.
    .headline = Never again: { NAME($owner, form: "whose") } king is not on its starting square.
obstacle-no-rook = { NAME($side) } has no rook on { $square }.
    .headline = Never again: { NAME($side) } has no rook on { $square }.
obstacle-no-right-in-setup = In this position { NAME($side) } has already lost the right to castle { NAME($wing) }.
    .headline = Never again: in this position { NAME($side) } has already lost the right to castle { NAME($wing) }.
obstacle-no-leap-in-setup = In this position { NAME($side) } has already lost the right to leap.
    .headline = Never again: in this position { NAME($side) } has already lost the right to leap.

## What only looks like an obstacle.

pinned-still-attacks = { CAPITAL($men) } { COUNT($men) ->
        [1] is
       *[other] are
    } pinned, but a pinned piece still attacks.
harmless-rook-attacked = { CAPITAL(NAME($owner, form: "whose")) } rook is attacked by { $attackers }, but only the king has to be safe.
harmless-rook-crosses-attack = Square { $square } is attacked by { $attackers }, but only the rook crosses it, and that is fine.
harmless-rook-lands-attacked = The rook lands on { $square }, attacked by { $attackers }, but only the king has to be safe.
harmless-earlier-check = { CAPITAL(NAME($owner, form: "whose")) } king was in check { $moment }, but a check that is over does not count.

## The marks on the board, for screen readers.

route = The king's route: { NAME($squares, list: "commas") }.
route-square = { $square } { $tone }
tone-drawn = circled
tone-noted = marked
tone-safe = safe
tone-closed = ruled out
tone-occupied = in the way
tone-attacked = attacked
tone-bound = touched

## An ordinary move that cannot be played.

slip-into-check = Your king would be in check from { $attackers }.
slip-cannot-go = The { NAME($role) } on { $from } cannot go to { $to }.
slip-how-to-castle = To castle, put the king on { $square }, or onto its rook.
slip-onto-rook = To castle, put the king onto its rook.
slip-no-castling = These rules have no castling, and the king cannot leap to that square.

## A special move that takes two turns.

turn-step-up = Step the king forward one square.
turn-swap = On a later turn, put the king onto a rook in its corner.
