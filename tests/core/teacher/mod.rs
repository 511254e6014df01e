//! The teacher's tools.

mod class;
mod preparing;
mod sets;
