//! Makes a quiz's questions from a seed, and reads misconceptions from its answers. See docs/quiz-method.md.

mod diagnosis;
mod dice;
mod motif;
mod opening;
mod order;
mod problem;
mod quiet;
mod recipe;
mod schedule;
mod setter;
mod tasks;
pub mod topics;

pub use diagnosis::{Diagnosis, blame, diagnose};
pub use dice::Dice;

use super::course::{Exercise, Marking};

pub const MAX_QUESTIONS: usize = 200;
const MAX_PRACTICE: usize = 12;

#[derive(Clone, PartialEq, Debug)]
pub struct Syllabus {
    /// Distinct lesson ids, at least one.
    pub topics: Vec<&'static str>,
    pub count: usize,
    pub seed: u32,
    /// Everybody gets the same `count` questions, and returns to their own mistakes only afterwards.
    pub is_fixed: bool,
}

#[derive(Clone, Debug)]
pub struct Asked {
    pub exercise: Exercise,
    pub topic: &'static str,
}

/// All that is kept of an answer.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Graded {
    pub topic: &'static str,
    pub marking: Marking,
}

impl Syllabus {
    /// The question after these answers. `None` when the quiz is over.
    pub fn question(&self, so_far: &[Graded]) -> Option<Asked> {
        let index = so_far.len();
        let practice = if self.is_fixed && !diagnose(so_far).to_review.is_empty() { MAX_PRACTICE } else { 0 };
        (index < self.count.saturating_add(practice).min(MAX_QUESTIONS)).then(|| self.ask(index, so_far))
    }

    /// Question `index` of the fixed set. It depends on the seed and the topics, not on the count or the answers.
    pub fn fixed(&self, index: usize) -> Asked {
        self.ask(index, &[])
    }

    fn ask(&self, index: usize, so_far: &[Graded]) -> Asked {
        let slot = schedule::slot(self, index, so_far);
        Asked { exercise: setter::set(self.seed, slot), topic: slot.card.target.topic() }
    }
}
