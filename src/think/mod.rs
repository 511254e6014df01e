//! What takes a search.

pub mod retro;
