//! The rules of castling, exact notation, and what there is to say about either.

// One panic would stop every widget on the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::string_slice, clippy::panic)]
#![forbid(unsafe_code)]

pub mod chess;
pub mod explain;
pub mod notation;
