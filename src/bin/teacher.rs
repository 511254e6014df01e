//! The wasm of the teacher's page and of shared sets: the library's exports with the `teacher` feature.

use castling_lab as _;

fn main() {}
