### Castling in chess problems. $men are those whose last move is taken back; any one of them is meant.

proof-needs-standard = Taking moves back works only for standard chess, and this position uses { $rules }.

castle-of = { NAME($side, form: "whose") } { NAME($wing) } castle
any-man-on = a piece on { NAME($squares, list: "or") }

assumed = Assumed: no proof found that this king or rook has moved.
assumed-without-king = Assumed: no proof found. A king is missing, so there is no game to take back.
assumed-without-game = Assumed: no proof found. No game can reach this diagram, with or without castling.
assumed-but-excludes = Assumed: no proof found. But if this castle is allowed, taking moves back rules out { $others }.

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
proof-conclusion = So the king or the rook must have moved. { NAME($side) } may not castle { NAME($wing) }.

proofs = Castling in this problem
right-disproved = { $right }: disproved
right-assumed = { $right }: assumed
