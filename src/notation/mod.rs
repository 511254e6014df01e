//! FEN, SAN and PGN: tolerant readers and exact writers. src/explain puts their faults and notes into words.

mod clean;
mod detect;
mod fault;
pub mod fen;
pub mod games;
mod link;
mod pattern;
mod pgn;
mod prose;
mod reading;
pub mod san;
mod score;
mod variant;

pub use clean::text as plain_text;
pub use detect::check_size;
pub use fault::{Bracket, Fault, MoveFault, Note, excerpt};
pub use reading::{Reading, Source, read, read_with};
