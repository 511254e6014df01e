//! What a teacher prepares, shows, hands out and gets back.

pub mod authoring;
pub mod hand_in;
mod pencil;
pub mod playing;
pub mod presenting;
pub mod results;
pub mod set;
pub mod sharing;

pub use crate::course::{Step, StepBoard};
pub use set::{Item, Place, Set};
