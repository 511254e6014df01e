//! The teacher's page, the presenter and the player. Their styles are in static/teacher and static/sets.

mod controls;
mod form;
mod games;
mod handing_out;
mod paste_box;
mod player;
mod presenter;
mod results;
mod set_panel;
mod share_dialog;
mod sheet;
mod slide;
mod teacher_page;

pub use player::PlayerView;
pub use teacher_page::{TeacherPage, TeacherPageProps};
