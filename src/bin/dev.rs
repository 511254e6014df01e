//! Everything together, for `make serve`.

// Each has a `main` of its own.
#![allow(dead_code)]

mod board;
mod course;
mod exported;
mod figure;
mod opponent;
mod player;
mod prover;
mod reader;
mod teacher;
mod text;

fn main() {
    console_error_panic_hook::set_once();
}
