//! The state behind each element and page. A view reads a model, and sends it actions.

// One panic would stop every widget on the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::string_slice, clippy::panic)]
#![forbid(unsafe_code)]

pub mod board;
pub mod check;
pub mod classroom;
pub mod course;
pub mod exam;
pub mod fetching;
pub mod figure;
mod model;
pub mod pupil;
pub mod quiz;
pub mod services;
mod shared;
pub mod storage;

pub use model::{Effect, Model, Spot};
pub use shared::Shared;
