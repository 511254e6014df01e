//! What a quiz asks, and in which order. docs/quiz-method.md explains how.

use super::compose::compose;
use super::schedule::{self, Card, Slot};
use crate::course::Exercise;
use crate::quiz::{Graded, Unscored};

pub const MAX_QUESTIONS: usize = 200;

#[derive(Clone, PartialEq, Debug)]
pub struct Syllabus {
    /// Distinct lesson ids, at least one.
    pub topics: Vec<&'static str>,
    pub count: usize,
    pub seed: u32,
    /// Everybody gets the same `count` questions, whatever they answer.
    pub is_fixed: bool,
}

#[derive(Clone, Debug)]
pub struct Asked {
    pub exercise: Exercise,
    pub topic: &'static str,
}

impl Syllabus {
    /// The scored question after these answers. `None` when all have been asked.
    pub fn question(&self, so_far: &[Graded]) -> Option<Asked> {
        let (index, heeded) = (so_far.len(), if self.is_fixed { &[] } else { so_far });
        (index < self.count).then(|| self.ask(schedule::slot(&self.topics, self.seed, index, heeded)))
    }

    /// Question `index` of the fixed set. It depends on the seed and the topics, not on the count or the answers.
    pub fn fixed(&self, index: usize) -> Asked {
        self.ask(schedule::slot(&self.topics, self.seed, index, &[]))
    }

    pub fn unscored(&self, Unscored { target, start, .. }: Unscored, index: usize) -> Asked {
        self.ask(Slot { card: Card::probe(target), start, is_second: index > start })
    }

    fn ask(&self, slot: Slot) -> Asked {
        Asked { exercise: compose(self.seed, slot), topic: slot.card.target.topic() }
    }
}
