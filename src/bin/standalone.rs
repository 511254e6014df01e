//! The public elements and their services together, for the scripts that carry their wasm inside.

// Each has a `main` of its own.
#![allow(dead_code)]

mod board;
mod course;
mod figure;
mod opponent;
mod prover;
mod reader;

fn main() {}
