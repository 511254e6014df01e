//! The wasm of a page with lessons or quizzes: the library's exports with the `course` feature.

use castling_lab as _;

fn main() {}
