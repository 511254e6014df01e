//! Castling Lab: a web chessboard that explains castling.
//!
//! The public interface is the custom elements and their JavaScript module; the crate has no Rust API.
//! Each layer below imports only those before it, and all but `web` build and test natively.

// One panic would freeze every widget on the page.
#![cfg_attr(
    not(any(test, fuzzing)),
    deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::string_slice, clippy::panic)
)]
#![forbid(unsafe_code)]
// Only `web` calls into the core, so it is the wasm build with every feature that finds dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "teacher")), allow(dead_code, unused_imports))]

mod chess;

mod notation;

mod coach;

mod interaction;

#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(test)]
#[path = "../tests/core/mod.rs"]
mod tests;

#[cfg(fuzzing)]
#[path = "../tests/core/readers.rs"]
pub mod readers;
