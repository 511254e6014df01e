//! Exercises, the lessons that are made of them, and a pupil's progress.

mod drill;
mod exercise;
mod exercise_state;
pub mod lesson;
mod lone_question;
mod misconception;
mod own_question;
mod progress;
pub mod real_game;
mod session;
mod state;
mod step;
mod step_faults;
pub mod step_task;
mod tile;

pub use drill::Drill;
pub use exercise::Reason;
pub use exercise::{
    Answer, Exercise, Goal, Marking, Question, Reply, Solution, Solver, Squares, Staging, Task, account, why,
};
pub use exercise_state::{ExerciseAction, ExerciseState, Tries};
pub use lone_question::LoneQuestion;
pub use misconception::{Misconception, Misconceptions};
pub use own_question::OwnQuestion;
pub use session::{Cue, Response, Score, Session, StudyAction};
pub use state::{Course, CoursePage};
pub use step::{Step, StepBoard};
pub use step_task::StepTask;
