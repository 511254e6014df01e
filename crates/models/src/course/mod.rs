//! Exercises, the lessons that are made of them, and a pupil's progress.

mod demonstration;
mod exercise;
mod exercise_state;
pub mod lesson;
mod misconception;
pub mod progress;
pub mod real_game;
mod session;
mod state;
mod step;
mod step_faults;
pub mod step_task;

pub use demonstration::Demonstration;
pub use exercise::Reason;
pub use exercise::{Answer, Exercise, Goal, Marking, Question, Reply, Solution, Solver, Squares, Staging, Task, why};
pub use exercise_state::{ExerciseAction, ExerciseState, Tries};
pub use misconception::{Misconception, Misconceptions};
pub use session::{Cue, Response, Score, Session, StudyAction};
pub use state::{Course, CoursePage};
pub use step::{Step, StepBoard};
pub use step_task::StepTask;
