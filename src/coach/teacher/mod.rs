//! What a teacher prepares, shows and gets back.

pub mod card;
pub mod class;
pub mod moments;
pub mod set;
pub mod set_link;
