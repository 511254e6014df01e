//! A quiz: its questions, the diagnosis of its answers, and its result. docs/quiz-method.md explains them.

mod diagnosis;
mod generator;
pub mod result_code;
mod run;
mod settings;
mod state;
pub mod topics;
#[cfg(target_arch = "wasm32")]
pub mod view;

pub use diagnosis::{Diagnosis, Graded, blame, diagnose};
pub use generator::{Asked, MAX_QUESTIONS, Syllabus, hash};
pub use run::Run;
pub use settings::{OwnQuestion, QuizAttributes, QuizSettings};
pub use state::{Current, Quiz};
