### Castling in chess problems. $men are those whose last move is taken back; any one of them is meant.

proof-needs-standard = Proofs about castling work only for standard chess, and this position uses { $rules }.

castle-of = { NAME($side, form: "whose") } { NAME($wing) } castle
any-man-on = a piece on { NAME($squares, list: "or") }

assumed = We assume it is allowed: we found no proof that this king or rook has moved.
assumed-without-king = We assume it is allowed. A king is missing, so we cannot work out the earlier moves.
assumed-without-game = We assume it is allowed: we found no proof against it. No game can reach this position, with or without castling.
assumed-but-excludes = We assume it is allowed: we found no proof against it. But that rules out { $others }.
obstacle-rival-castled = The other side has castled ({ MOVE($san) }), and this problem allows only one of the two castles.
    .headline = Never again: the other side has castled ({ MOVE($san) }), and this problem allows only one of the two castles.
assumed-with-en-passant = This castle is possible only if the last move was the pawn's double step from { $from } to { $to }, and then that pawn may be captured en passant. By convention, that capture is allowed only if the double step can be proved.

proof-suppose = If { NAME($side) } may castle { NAME($wing) }, { $men } have never moved. { NAME($last) } moved last, so try to take that move back.
proof-nothing-else-moves = { NAME($side) } has no other piece that could have moved.
proof-nothing-captured = { NAME($enemy) } still has all 16 pieces, so the last move captured nothing.
proof-pawns-took-all = { NAME($enemy) } has lost { $count } of 16 pieces. { NAME($side, form: "whose") } pawns needed every one of those captures to reach their squares.
proof-no-square = The last move was not by { NAME($men, list: "or") }: there is no square to come from.
proof-back-into-check = Take back a move by { NAME($men, list: "or") }, and { NAME($enemy) } is in check on { NAME($side, form: "whose") } turn. That can never happen.
proof-too-few-missing = A last move by { NAME($men, list: "or") } needs more captures or promotions than the missing pieces allow.
proof-too-few-missing-or-check = A last move by { NAME($men, list: "or") } needs more captures or promotions than the missing pieces allow. Or it starts with { NAME($enemy) } in check on { NAME($side, form: "whose") } turn, which can never happen.
proof-check-from-nowhere = You can take back a move by { NAME($men, list: "or") }. But then { NAME($side) } is in a check that { NAME($enemy) } cannot have given.
proof-no-move-before = You can take back a move by { NAME($men, list: "or") }. But then { NAME($enemy) } has no move that could have come before it.
proof-soon-stuck = You can take back a move by { NAME($men, list: "or") }. But whatever you try, you get stuck after { $count } take-backs at most.
proof-no-history = Take back a move by { NAME($men, list: "or") }, and you get a position that no game can have reached with this right.
proof-soon-no-history = You can take back a move by { NAME($men, list: "or") }. But after { $count } take-backs at most, you get a position that no game can have reached with this right.
proof-conclusion = So the king or the rook must have moved. { NAME($side) } may not castle { NAME($wing) }.

## Two rights that shut each other out.

proof-suppose-both = Suppose that { $rights } are both allowed. Then the marked pieces have never moved.
proof-take-back = { NAME($last) } moved last, so try to take that move back.
proof-not-both = So { $rights } cannot both be allowed.

## Proofs from where the men can have been. $starts are squares of the starting position.

proof-suppose-unmoved = If { NAME($side) } may castle { NAME($wing) }, { $men } have never moved.
proof-still = The pieces marked with a cross have never moved either: pawns at home, and any pieces that are shut in.
proof-walls = { COUNT($squares) ->
        [1] The pawn on { $squares } has never left its file, so nothing has gone past it there.
       *[other] The pawns on { $squares } have never left their files, so nothing has gone past them there.
    }
proof-penned = { CAPITAL($men) } cannot have started on { NAME($starts, list: "or") }: there is no way into or out of the marked area.
proof-way-is-closed = The route shown goes through { $square }, and the piece there has never moved.
proof-way-gives-check = The route shown gives check from { $square }, and the king would have had to step aside.
proof-promoted = No starting square of the right kind is left for { $men }, so { COUNT($men) ->
        [1] it is a promoted pawn.
       *[other] they are promoted pawns.
    }
proof-some-promoted = Too few starting squares of the right kind are left for { $men }, so { $count ->
        [1] one of them is a promoted pawn.
       *[other] { $count } of them are promoted pawns.
    }
proof-no-pawn-to-spare = { $count ->
        [8] But { NAME($side) } still has all 8 pawns, so none has promoted.
       *[other] But { NAME($side) } still has { $count } of 8 pawns, so too few are missing.
    }
proof-no-way-to-promote = But none of { NAME($side, form: "whose") } missing pawns can have promoted and then got to { NAME($squares, list: "or") }.
proof-no-start = There is no way for { $men } to have got there from the starting position.
proof-too-few-starts = { CAPITAL($men) } can only have started on { NAME($starts, list: "or") }. That is one square too few.
proof-captures = To get where they went, { NAME($side, form: "whose") } pawns had to make at least { $count ->
        [1] one capture.
       *[other] { $count } captures.
    }
proof-victims = { $count ->
        [0] But { NAME($side) } still has all 16 pieces.
       *[other] But { NAME($side) } has lost only { $count } of 16 pieces.
    }
proof-victims-aloof = { NAME($side) } has lost { $missing } of 16 pieces. But a piece from { NAME($starts, list: "or") } could never get to where those pawns captured. That leaves { $count } for them.
odd-number = an odd number
even-number = an even number
proof-parity = No marked piece can have wasted a move: a knight changes colour with each jump, and the others had no room. So White has made { $white } of moves, and Black { $black }.
proof-wrong-turn = Then it cannot be { NAME($side, form: "whose") } turn.

proofs = Castling in this problem
right-disproved = { $right }: disproved
right-assumed = { $right }: assumed
rights-exclude = { $rights }: not both
right-cannot-be-kept = { $right }: the FEN allows it, but no game can have kept this right
fen-in-doubt = Could a real game have kept these rights?
proof-look-at = { $side ->
        [white] Now look at White's pieces.
       *[black] Now look at Black's pieces.
    }
proof-bishop-colour = A bishop stays on squares of one colour.
proof-what-shuts = Remember: nothing gets past a piece that never moved, and a piece that checks the unmoved king from close by must be captured at once.
proof-routes = The routes with the fewest captures: { $routes }.
proof-no-capture-left = So no other piece can have captured anything.
