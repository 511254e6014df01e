use crate::chess::{Color, Ending};

entries! {
    to_move(side) = "{side} to move.";
    to_move_in_check(side) = "{side} is in check.";
    played(side, mv) = "{side} played {mv}.";
    castled(side, wing, mv) = "{side} castled {wing}: {mv}.";
    lifted(man, square) = "Picked up the {man} on {square}.";
    goes_back(role, square) = "The {role} goes back to {square}.";
    not_your_man(side) = "That piece is {side}'s.";
    CHOOSE_PROMOTION = "Choose what the pawn becomes.";
    CHOOSE_KING = "Choose where the king goes.";
    CHOOSE_ROOK = "Choose where the rook goes.";
    CHOOSE_ROOK_OR_STEP = "To castle, choose a rook. For a plain step, choose the king.";
    CHOOSE_PAWN = "Choose a pawn to step as well, or the king to leap alone.";

    BOARD = "Chessboard";
    KEYS = "Arrow keys move. Enter picks a piece up and puts it down. Escape cancels.";
    EMPTY = "empty";
    POSSIBLE = "possible move";
    choice(man) = "choose {man} here";
    UNDO = "Undo";
    RESET = "Reset";
    FLIP = "Flip";
    CANCEL = "Cancel";
    BACK = "Previous move";
    FORWARD = "Next move";
    MOVES = "Moves";
    START = "Start";
    NOTES = "Notes on the input";
    MET = "Yes:";
    BROKEN = "No:";
    ASIDE = "Note:";
    castling_of(side) = "{side}'s castling";
    leap_of(side) = "{side}'s leap";
    look_at(side) = "Look at {side}";
    START_NUMBER = "Chess960 start";
    SHUFFLE = "Shuffle";
}

/// `stuck` is the side that has no move.
pub fn ending(ending: Ending, stuck: Color) -> String {
    match ending {
        Ending::Checkmate => format!("Checkmate! {} wins.", super::color(!stuck)),
        Ending::Stalemate => "Stalemate. The game is a draw.".into(),
        Ending::NothingToMove => format!("{} has nothing to move. Undo to try again.", super::color(stuck)),
    }
}
