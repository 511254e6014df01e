//! The teacher's tools.

mod authoring;
mod class;
mod givens;
mod keeping;
pub mod playing;
mod preparing;
mod result_codes;
mod seats;
mod sets;
mod sharing;
mod whole_class;
