//! The teacher's tools.

mod authoring;
mod class;
pub mod playing;
mod preparing;
mod sets;
mod sharing;
