//! What takes a search: the retro prover and the opponent.

// One panic would stop every widget on the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::string_slice, clippy::panic)]
#![forbid(unsafe_code)]

mod clues;
pub mod dice;
pub mod opponent;
mod orthodox;
pub mod pace;
pub mod proof;
pub mod retro;
pub mod verdicts;
