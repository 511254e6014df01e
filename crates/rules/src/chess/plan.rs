use super::{Color, Right, Special, Square};

/// A castle or leap that a rule set offers, legal or not, with the conditions that it must meet.
#[derive(Clone, PartialEq, Debug)]
pub struct Plan {
    pub color: Color,
    pub special: Special,
    pub right: Right,
    pub standing: Standing,
    /// In the order of the squares' names.
    pub must_be_empty: Vec<Square>,
    /// The ways from the king's start to its arrival, without either. One must be free of attacks and enemy men.
    pub routes: Vec<Vec<Square>>,
    pub may_leave_check: bool,
    /// The arrival square is always judged after the move. Most plans judge it as the board stands too.
    pub arrival_judged_now: bool,
    pub may_attack: bool,
}

/// Whether the side has the right that the plan uses up.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Standing {
    Held,
    Lost,
    /// The right is alive, but an earlier turn must prepare the move.
    StepOneNeeded,
}
