//! The computer's side of a game, under any rule set. docs/playing.md says how it chooses.

mod evaluation;
pub mod generator;
mod key;
pub mod node;
mod request;
mod search;
mod temper;

pub use request::{Request, answered_move};
pub use search::Search;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Debug, Serialize, Deserialize)]
pub enum Level {
    Kind,
    Steady,
    Strong,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Kind, Self::Steady, Self::Strong];
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Manner {
    pub level: Level,
    /// Above the first level, it tries to keep the other side from castling.
    pub spoils: bool,
    /// Chooses among moves that are about as good.
    pub seed: u32,
}
