//! What a quiz asks, and in which order. docs/quiz-method.md explains how.

use super::compose::compose;
use super::schedule;
use crate::course::Exercise;
use crate::quiz::{Graded, diagnose};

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
        let slot = schedule::slot(&self.topics, self.seed, self.is_fixed.then_some(self.count), index, so_far);
        Asked { exercise: compose(self.seed, slot), topic: slot.card.target.topic() }
    }
}
