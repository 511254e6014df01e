//! A set in an offline file or an LMS's package. It can be presented, and has the reader inside.

// Each has a `main` of its own.
#![allow(dead_code)]

mod exported;
mod player;
mod reader;

fn main() {}
