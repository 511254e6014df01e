//! Turns verdicts and faults into sentences, marks and reports.

pub mod arbiter;
pub mod catalogue;
pub mod course;
mod error;
mod explanation;
mod json;
mod line;
mod notes;
pub mod phrases;
mod procedure;
pub mod progress;
pub mod quiz;
mod repetition;
pub mod report;
pub mod result_code;
pub mod retro;
pub mod slips;
#[cfg(any(test, feature = "teacher"))]
pub mod teacher;

pub use catalogue as text;
pub use error::Error;
pub use explanation::{Check, Explanation, Outlook};
pub use json::Json;
pub(crate) use json::object;
pub use line::{Line, Mark, Tone};
pub use notes::note;
pub use phrases::{Voice, sentences};
pub use procedure::{Procedure, procedure};
pub use repetition::repetition;
