//! A lesson's pages, and the parts that a quiz shares with them.

mod contents;
mod exercise;
mod lesson;
mod page;

pub use exercise::ExerciseView;
pub use lesson::CourseView;
pub use page::{Banner, Clearing, Ideas, Opening, TextPage, unsaved};
