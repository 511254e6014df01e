//! The teacher's page, the presenter and the player. Their styles are in static/teacher and static/sets.

mod controls;
mod player;
mod presenter;
mod sheet;
mod slide;
mod teacher;
pub mod visit;

pub use presenter::present;
pub use teacher::TeacherPage;
