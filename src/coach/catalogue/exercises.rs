use crate::coach::course::{Reason, Squares};

entries! {
    THEN = "and then";
    castle_on(wing) = "castle {wing}";
    play_move(mv) = "play {mv}";

    try_to(deed) = "Try to {deed}, and watch what happens.";
    castle_for(side) = "Castle for {side}, wherever it is allowed.";
    leap_for(side) = "Make a leap with {side}'s king.";
    castle_wing_for(wing, side) = "Castle {wing} for {side}.";
    play_for(mv, side) = "Play {mv} for {side}.";
    mate_for(side) = "Give checkmate for {side}.";
    stop_castling(side, other, wing) = "Find a move for {side} that stops {other} from castling {wing} next.";
    open_castling(side, wing) = "Find a move that gets {side} ready to castle {wing}.";
    keep_rights(side) = "Find a move for {side} that keeps the right to castle.";
    MAKE_ALLOWED_MOVE = "Make a move that the arbiter allows.";
    can(side, deed) = "Can {side} {deed} now?";
    which_wings(side) = "On which side can {side} castle now?";
    what_stops(side, deed) = "{side} wants to {deed}. Does anything stop it?";
    still_has_right(side, wing) = "Look through the moves. Does {side} still have the right to castle {wing}?";
    what_is_ruled(side, acts, code) = "{side} {acts}. What does the arbiter say, under {code} rules?";
    which_era(side, square) = "Which rules let {side}'s king go to {square} in one move?";
    CAN_CLAIM = "Look through the moves. Can a draw be claimed because this position has stood three times?";
    under_rules(name) = "The rules here: {name}.";
    may_assume(side, castler, wing) = "This is a chess problem, with {side} to move. May we assume that {castler} can still castle {wing}?";

    touches(man) = "touches {man}";
    touches_both(one, other) = "touches {one} and {other} at once";
    puts(man, square) = "moves {man} to {square} and lets go";
    adjusts(man) = "says “I adjust” and straightens {man}";
    USES_TWO_HANDS = "uses two hands";
    PRESSES_CLOCK = "presses the clock";

    RIGHT = "Right!";
    WRONG = "Not quite.";
    DONE_AS_ASKED = "Done. The arbiter says:";
    FOLLOW_ARROW = "Follow the arrow.";
    KEEP_GOING = "Good. Keep going!";
    TRY_AGAIN = "Try again.";
    RIGHT_IS_THERE = "The right is still there.";
    IS_RECONSTRUCTION = "This is a reconstruction.";
    NOT_THREE_TIMES = "This diagram has not stood three times yet.";
    would_do(mv) = "{mv} would do it.";
    after_that(mv, side, deed) = "After {mv}, can {side} {deed}?";
    written_as(wing, mv) = "That is castling {wing}, which is written {mv}.";
    costs_a_right(mv, role) = "{mv} moves the {role}, and that costs a right for good.";
    is_no_mate(mv) = "{mv} is legal, but it is not checkmate.";
    NOT_ASKED = "That move is legal, but it is not the one we are looking for.";
    other_wing(tried, asked) = "That is the {tried}, and we want the {asked}.";
    EITHER_WING = "Either side";
    NOT_THAT_ACT = "That is not what was asked, so we start over.";
    SOME_MISSING = "Some squares are still missing.";
    SOME_WRONG = "At least one marked square does not belong.";
}

pub const YES_NO: [&str; 2] = ["Yes", "No"];
pub const WINGS: [&str; 4] = ["Queenside only", "Kingside only", "Both sides", "Neither side"];
pub const DUTIES: [&str; 4] =
    ["You must castle", "You must move the king", "You must move the rook", "Play any legal move"];

pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::NoRight => "The right is gone",
        Reason::Blocked => "A piece is in the way",
        Reason::InCheck => "The king is in check",
        Reason::ThroughCheck => "The king would cross an attack",
        Reason::IntoCheck => "The king would land in check",
        Reason::RookAttacked => "The rook is attacked",
        Reason::RookPathAttacked => "The rook would cross an attack",
        Reason::EarlierCheck => "The king was in check before",
        Reason::Attacks => "It would attack an enemy piece",
        Reason::Nothing => "Nothing: it is allowed",
    }
}

pub fn mark(which: Squares, side: &str, deed: &str) -> String {
    match which {
        Squares::Safe => format!("Mark every square that must be safe for {side} to {deed}."),
        Squares::Empty => format!("Mark every square that must be empty for {side} to {deed}."),
        Squares::Attackers => {
            format!("{side} wants to {deed}. Mark each enemy piece whose attack stops it, if any does.")
        }
        Squares::Blockers => format!("{side} wants to {deed}. Mark each piece that is in the way, if any is."),
        Squares::Landing => format!("{side} is about to {deed}. Mark the squares where the pieces land."),
        Squares::Destinations => format!("Mark every square that {side}'s king can reach now with its special move."),
    }
}

pub fn marked(which: Squares, squares: &str) -> String {
    match which {
        Squares::Safe => format!("Only the king's own squares must be safe: {squares}."),
        Squares::Empty => format!("Every square that king or rook needs must be empty: {squares}."),
        Squares::Destinations if squares.is_empty() => "No square is open.".into(),
        Squares::Destinations => format!("The king can reach {squares}."),
        _ => format!("The pieces land on {squares}."),
    }
}

/// Each part on a line of its own.
pub fn lines(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
