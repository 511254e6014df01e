//! Everything together, for `make serve`.

// Each module is a program of its own too.
#![allow(unused_attributes)]

mod board;
mod check;
mod course;
mod exam;
mod exported;
mod figure;
mod functions;
mod opponent;
mod picture;
mod player;
mod prover;
mod reader;
mod teacher;
mod text;

fn main() {
    console_error_panic_hook::set_once();
}
