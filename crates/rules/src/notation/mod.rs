//! Exact FEN, SAN and PGN, and the steps of reading that the tolerant reader shares.

pub mod alphabet;
mod annotation;
pub mod clean;
mod exact;
mod fault;
pub mod fen;
pub mod glyph;
pub mod pattern;
mod reading;
mod replay;
pub mod san;
mod score;
mod variant;
pub mod writer;

pub use alphabet::{ALPHABETS, Alphabet, Letters};
pub use annotation::{Annotation, Drawing, GameTree, Pen};
pub use clean::text as plain_text;
pub use exact::{MAX_DEPTH, read, read_position, shuffled_start};
pub use fault::{Bracket, Fault, MoveFault, Note, excerpt};
pub use reading::{Context, Grammar, Grant, Reading, Source, check_size, read_by};
pub use replay::{Dialect, English, MAX_VARIATION_PLIES, Replayed, replay};
pub use score::{Header, Kind, Score, Token, is_result, kept_comment};
pub use variant::{by_id as rules_by_id, described as described_variant};
