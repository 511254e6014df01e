//! Makes a question from a seed. What a seed gives is released, so nothing here may change its outcome.

mod compose;
mod easy;
mod motif;
mod opening;
mod order;
mod problem;
mod quiet;
mod recipe;
mod schedule;
mod syllabus;
mod tasks;

pub use castling_think::dice::{Dice, hash};
pub use schedule::Card;
pub use syllabus::{Asked, MAX_QUESTIONS, Syllabus};
