use crate::chess::{LossCause, Plan, Position, Right};
use crate::coach::{Outlook, Tone};

entries! {
    allowed(journey) = "Allowed: {journey}.";
    refused(outlook, reason) = "{outlook}: {reason}.";
    route(squares) = "The king's route: {squares}.";
    GIVES_CHECK = "It gives check.";
    GIVES_MATE = "It gives checkmate!";

    both_move(whose, king, rook) = "{whose} king goes to {king} and the rook to {rook}";
    swap(whose) = "{whose} king and rook change places";
    only_rook_moves(whose, king, rook) = "{whose} king stays on {king} and the rook goes to {rook}";
    only_king_moves(whose, king, rook) = "{whose} king goes to {king} and the rook stays on {rook}";
    leap_alone(whose, king) = "{whose} king leaps to {king}";
    leap_with_pawn(whose, king, pawn) = "{whose} pawn steps to {pawn} and the king leaps to {king}";

    in_check(whose, attackers) = "{whose} king is in check from {attackers}";
    through_check(whose, square, attacking) = "{whose} king would cross {square}, and {attacking} it";
    into_check(whose, square, attacking) = "{whose} king would land on {square}, and {attacking} it";
    into_uncovered_check(whose, square, attackers) =
        "{whose} king would end on {square}, and the move itself opens a line to it for {attackers}";
    lost_earlier(side, wing) = "{side} lost the {wing} right earlier.";
    leap_lost_earlier(side) = "{side} lost the leap earlier.";
    attacks_enemy(own, enemy) = "after the move, {own} would attack {enemy}, and these rules forbid castling with an attack";

    king_moved(whose, mv) = "{whose} king has moved ({mv})";
    already_castled(whose, mv) = "{whose} king has castled already ({mv})";
    rook_moved(whose, mv) = "{whose} rook on this side has moved ({mv})";
    rook_captured(whose, mv) = "{whose} rook on this side was captured ({mv})";
    leap_used(whose, mv) = "{whose} king has used its one leap ({mv})";
    step_one_needed(whose) = "{whose} king must first step forward one square, and go to the corner on a later turn";
    king_not_home(whose) = "{whose} king is not on its starting square";
    no_rook(side, square) = "{side} has no rook on {square}";
    no_right_in_setup(side, wing) = "in this position {side} has already lost the right to castle {wing}";
    no_leap_in_setup(side) = "in this position {side} has already lost the right to leap";

    rook_attacked(whose, attackers) = "{whose} rook is attacked by {attackers}, but only the king has to be safe";
    rook_crosses_attack(square, attackers) = "square {square} is attacked by {attackers}, but only the rook crosses it, and that is fine";
    rook_lands_attacked(square, attackers) = "the rook lands on {square}, attacked by {attackers}, but only the king has to be safe";
    earlier_check(whose, when) = "{whose} king was in check {when}, but a check that is over does not count";
    AT_THE_START = "at the start";
    after_move(mv) = "after {mv}";

    PATH_CLEAR = "Nothing is in the way";
    NOT_IN_CHECK = "The king is not in check";
    CROSSING_SAFE = "The king crosses no attack";
    LANDING_SAFE = "The king lands on a safe square";
    LANDING_QUIET = "King and rook land without attacking";
    must_be_empty(square) = "Square {square} is not empty";
    checked_by(attackers) = "In check from {attackers}";
    crossing_attacked(square, attackers) = "Crosses {square}, attacked by {attackers}";
    landing_attacked(square, attackers) = "Lands on {square}, attacked by {attackers}";
    landing_attacks(enemy) = "Lands with an attack on {enemy}";

    would_be_in_check(attackers) = "your king would be in check from {attackers}";
    cannot_go(role, from, to) = "The {role} on {from} cannot go to {to}.";
    how_to_castle(square) = "To castle, put the king on {square}, or onto its rook.";
    NO_CASTLING_HERE = "These rules have no castling, and the king cannot leap to that square.";
}

pub fn attacking(men: String, count: usize) -> String {
    men + if count == 1 { " attacks" } else { " attack" }
}

pub fn in_the_way(men: String, count: usize) -> String {
    men + if count == 1 { " is in the way" } else { " are in the way" }
}

pub fn pinned(men: String, count: usize) -> String {
    format!("{men} {} pinned, but a pinned piece still attacks", if count == 1 { "is" } else { "are" })
}

pub fn outlook(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Allowed => "Allowed",
        Outlook::NotNow => "Not now",
        Outlook::Never => "Never again",
    }
}

pub fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Drawn => "circled",
        Tone::Noted => "marked",
        Tone::Safe => "safe",
        Tone::Closed => "ruled out",
        Tone::Occupied => "in the way",
        Tone::Attacked => "attacked",
        Tone::Bound => "touched",
    }
}

pub fn right_held(position: &Position, plan: &Plan) -> &'static str {
    match plan.right {
        Right::Leap => "The king still has its leap",
        Right::Castle(_) if position.rules.is_halfway(plan.color, plan.special.king.from) => {
            "The king has stepped up, and the rook has not moved"
        }
        Right::Castle(_) => "King and rook have not moved",
    }
}

pub fn lost_condition(cause: LossCause, right: Right) -> &'static str {
    match (cause, right) {
        (LossCause::StepOneNeeded, _) => "The king has not stepped up yet",
        (_, Right::Leap) => "The leap is gone for the rest of the game",
        _ => "The right is gone for the rest of the game, even if the pieces go back",
    }
}
