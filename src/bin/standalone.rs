//! The public elements and their services together, for the scripts that carry their wasm inside.

#![no_main]
// Each module is a program of its own too.
#![allow(unused_attributes)]

mod board;
mod course;
mod figure;
mod functions;
mod opponent;
mod prover;
mod reader;
