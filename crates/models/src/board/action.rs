//! All that a pupil can do to a board.

use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{NodeId, Special, Square};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Action {
    /// A tap, a click, or Enter or Space.
    Tap(Square),
    /// A drag has begun. It binds nothing until it ends.
    Lift(Square),
    /// A drag has ended, off the board if there is no second square.
    Drop(Square, Option<Square>),
    /// A man from beside the board is put down.
    Bring(Square),
    Cancel,
    /// Under touch-move, an act that a pointer cannot make.
    Act(Act),
    Adjust,
    Cursor(Square),
    /// Moves the cursor by files and ranks, as far as the edge. Keys name no square, since they can outrun the view.
    Nudge(i8, i8),
    /// A tap on the cursor's square.
    Press,
    Hover(Square),
    Undo,
    Reset,
    Flip,
    /// To a ply of the present line.
    Go(usize),
    /// The same, from words about that move, which may be far from the board.
    See(usize),
    /// To any move of the game, in whichever variation.
    Visit(NodeId),
    LookAtOtherSide,
    Select(Special),
    /// The same, with its checklist. A second time folds that away.
    Unfold(Special),
    /// A special move in the panel, or one line of its checklist.
    Point(Option<(Special, Option<usize>)>),
}
