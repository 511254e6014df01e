//! A quiz: its questions, the diagnosis of its answers, and its result. docs/quiz-method.md explains them.

mod aim;
mod blame;
mod diagnosis;
mod follow_up;
mod generator;
pub mod result_code;
mod run;
mod settings;
mod state;
pub mod topics;

pub use aim::{Aim, Focus};
pub use blame::{blame, blamed};
pub use diagnosis::{Diagnosis, diagnose};
pub use follow_up::{Findings, Purpose, Unscored};
pub use generator::{Asked, MAX_QUESTIONS, Syllabus, hash};
pub use run::{Graded, Run};
pub use settings::{QuizAttributes, QuizSettings, own_quiz_key, quiz_key};
pub use state::{Current, Quiz};
