//! A set in an offline file or an LMS's package. It can be presented, and has the services inside.

#![no_main]
// Each module is a program of its own too.
#![allow(unused_attributes)]

mod exported;
mod player;
mod prover;
mod reader;
