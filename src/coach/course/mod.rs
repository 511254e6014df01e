//! Exercises, for lessons and quizzes alike. They hold positions and tasks; every answer comes from the judge.

mod about;
mod belief;
mod exercise;
mod feedback;
pub mod lesson;
mod misconception;
mod solver;

pub use belief::Reason;
pub use exercise::{Answer, Exercise, Goal, Question, Squares, Task};
pub use misconception::{Misconception, Misconceptions};
pub use solver::{Marking, Solution, Solver};
