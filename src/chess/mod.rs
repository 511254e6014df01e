//! The rules: men, positions, rule sets as data, and the one judge of every castle and leap.

mod board;
mod game;
mod judge;
mod meanings;
mod movement;
mod moves;
mod piece;
mod plan;
mod planner;
mod position;
mod repetition;
mod rights;
mod rule_set;
pub mod rule_sets;
mod setup;
mod shuffle;
mod square;

pub use board::Board;
pub use game::{Game, Loss, LossCause, MAX_PLIES};
pub use judge::{Attack, Gives, Harmless, Obstacle, Verdict};
pub use meanings::meanings;
pub use movement::{forward, shape};
pub use moves::{Move, Special, Step};
pub use piece::{Piece, Role};
pub use plan::{Plan, Standing};
pub use position::{Ending, Position};
pub use repetition::Repetition;
pub use rights::{Right, Wing};
pub use rule_set::{Rules, SpecialMove, Spelling};
pub use setup::{Adjustment, Misfit, Setup};
pub use shakmaty::Color;
pub use shuffle::{ORTHODOX_START_NUMBER, START_COUNT};
pub use square::{Size, Square, push_count};

/// Plain loops in place of `collect` and `join`, whose every use compiles to its own copy of std's sizing logic.
/// The lists here are short, so the guess at their length would buy no speed.
pub trait Gather: Iterator + Sized {
    fn into_vec(self) -> Vec<Self::Item> {
        let mut all = Vec::new();
        all.push_all(self);
        all
    }

    fn joined(self, separator: &str) -> String
    where
        Self::Item: AsRef<str>,
    {
        let (mut all, mut gap) = (String::new(), "");
        for item in self {
            all.push_str(gap);
            all.push_str(item.as_ref());
            gap = separator;
        }
        all
    }
}

impl<I: Iterator> Gather for I {}

/// Likewise in place of `extend`.
pub trait PushAll<T> {
    fn push_all(&mut self, items: impl IntoIterator<Item = T>);
}

impl<T> PushAll<T> for Vec<T> {
    fn push_all(&mut self, items: impl IntoIterator<Item = T>) {
        for item in items {
            self.push(item);
        }
    }
}
