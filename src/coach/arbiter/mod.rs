//! Touch-move, as a pure state machine over the acts of one player's hand. docs/touch-move.md has the decision table.

mod duty;
mod machine;
mod ruling;
pub mod script;

pub use duty::Grounds;
pub use machine::{Arbiter, Event};
pub use ruling::Ruling;

use crate::chess::{Move, Square, Step};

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
    pub const IDS: [&'static str; 3] = ["fide", "uscf", "uscf-variation"];

    pub fn by_id(id: &str) -> Option<Self> {
        Self::IDS.into_iter().zip(Self::ALL).find(|(own, _)| own.eq_ignore_ascii_case(id.trim())).map(|(_, code)| code)
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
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
