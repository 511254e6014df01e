//! All that a pupil can do to a board.

use crate::chess::{Rules, Special, Square};
use crate::coach::Line;
use crate::coach::arbiter::Act;

#[derive(Clone, PartialEq, Debug)]
pub enum Action {
    /// A tap, a click, or Enter or Space.
    Tap(Square),
    /// A drag has begun. It binds nothing until it ends.
    Lift(Square),
    /// A drag has ended, off the board if there is no second square.
    Drop(Square, Option<Square>),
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
    Go(usize),
    LookAtOtherSide,
    Select(Special),
    /// A special move in the panel, or one line of its checklist.
    Point(Option<(Special, Option<usize>)>),
    /// A Chess960 start, by number or `random`.
    Shuffle(String),
    /// Shows the position under other rules.
    Switch(Rules),
    /// A step of a problem's proof.
    ShowStep(Line),
}
