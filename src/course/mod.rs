//! A lesson's pages, and the parts that a quiz shares with them.

mod contents;
mod exercise;
mod first_steps;
mod in_set;
mod lesson;
mod name;
mod page;
mod proof_steps;
mod question;
mod real_game;
mod sounds;

pub use exercise::ExerciseView;
pub use in_set::{GoOn, InSet};
pub use lesson::CourseView;
pub use name::{NameField, use_pupil_name};
pub use page::{Banner, Clearing, Ideas, Opening, TextPage, unsaved};
pub use question::QuestionView;
pub use sounds::ReadAloud;
