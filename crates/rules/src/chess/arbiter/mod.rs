//! Touch-move, as a pure state machine over the acts of one player's hand. docs/touch-move.md has the decision table.

mod duty;
mod later;
mod machine;

pub use duty::Grounds;
pub use later::{Offence, TimeControl};
pub use machine::{Arbiter, BadAct, Effect};

use crate::chess::{Move, Square, Step};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Code {
    Fide,
    /// US Chess's main rule.
    Uscf,
    /// US Chess's older rule, which forgives touching the rook first.
    UscfVariation,
}

impl Code {
    pub const ALL: [Self; 3] = [Self::Fide, Self::Uscf, Self::UscfVariation];

    pub fn id(self) -> &'static str {
        match self {
            Self::Fide => "fide",
            Self::Uscf => "uscf",
            Self::UscfVariation => "uscf-variation",
        }
    }

    pub fn by_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|code| code.id().eq_ignore_ascii_case(id.trim()))
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Act {
    Touch(Square),
    TouchBoth(Square, Square),
    /// A man is put down and let go.
    Place(Step),
    /// The same, where the player has shown which legal move is meant.
    Begin(Move),
    Adjust(Square),
    TwoHands,
    Clock,
}

impl Act {
    /// The journey of the man that is put down.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Place(step) => Some(step),
            Self::Begin(mv) => mv.step(),
            _ => None,
        }
    }
}
