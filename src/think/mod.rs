//! What takes a search.

pub mod dice;
pub mod opponent;
mod orthodox;
mod pace;
pub mod retro;
