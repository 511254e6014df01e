//! A lesson's pages, and the parts that a quiz shares with them.

mod contents;
mod exercise;
mod first_steps;
mod in_set;
mod lesson;
mod page;
mod proof_steps;
mod question;
mod real_game;
mod sounds;
mod who;

pub use exercise::ExerciseView;
pub use in_set::{GoOn, InSet};
pub use lesson::CourseView;
pub use page::{Banner, Clearing, Ideas, Opening, TextPage, unsaved};
pub use question::QuestionView;
pub use sounds::ReadAloud;
pub use who::{DeskView, NameField, Seated, SomeoneElse, Who};
