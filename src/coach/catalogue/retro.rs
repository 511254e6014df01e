entries! {
    retro_needs_standard(rules) = "Taking moves back works only for standard chess, and this position uses {rules}.";

    NO_PROOF = "Assumed: no proof found that this king or rook has moved.";
    NO_PROOF_WITHOUT_KING = "Assumed: no proof found. A king is missing, so there is no game to take back.";
    NO_PROOF_WITHOUT_GAME = "Assumed: no proof found. No game can reach this diagram, with or without castling.";
    no_proof_but_excludes(others) =
        "Assumed: no proof found. But if this castle is allowed, taking moves back rules out {others}.";
    whose_castle(side, wing) = "{side}'s {wing} castle";

    suppose_castling(side, wing, men, last) =
        "If {side} may castle {wing}, {men} have never moved. {last} moved last, so try to take that move back.";
    nothing_else_moves(side) = "{side} has no other piece that could have moved.";
    nothing_captured(side) = "{side} still has all 16 pieces, so the last move captured nothing.";
    pawns_took_all(side, count, enemy) =
        "{enemy} has lost {count} of 16 pieces. {side}'s pawns needed every one of those captures to reach their squares.";
    piece_on_any(squares) = "a piece on {squares}";
    no_square_to_come_from(men) = "The last move was not by {men}: there is no square to come from.";
    back_into_check(men, enemy, side) =
        "Take back a move by {men}, and {enemy} is in check on {side}'s turn. That can never happen.";
    too_few_missing(men) = "A last move by {men} needs more captures or promotions than the missing pieces allow.";
    too_few_missing_or_check(men, enemy, side) =
        "A last move by {men} needs more captures or promotions than the missing pieces allow. Or it starts with {enemy} in check on {side}'s turn, which can never happen.";
    check_from_nowhere(men, side, enemy) =
        "You can take back a move by {men}. But then {side} is in a check that {enemy} cannot have given.";
    no_move_before(men, enemy) = "You can take back a move by {men}. But then {enemy} has no move that could have come before it.";
    soon_stuck(men, count) = "You can take back a move by {men}. But whatever you try, you get stuck after {count} take-backs at most.";
    so_no_castling(side, wing) = "So the king or the rook must have moved. {side} may not castle {wing}.";

    PROBLEM = "Castling in this problem";
    DISPROVED = "disproved";
    ASSUMED = "assumed";
}
