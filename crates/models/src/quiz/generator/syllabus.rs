//! What a quiz asks, and in which order. docs/quiz-method.md explains how.

use super::compose::compose;
use super::easy;
use super::schedule::{self, Card, Slot};
use crate::course::{Exercise, Misconception};
use crate::quiz::{Aim, Graded, Unscored};

pub const MAX_QUESTIONS: usize = 200;

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Syllabus {
    /// Distinct lesson ids, at least one.
    pub topics: Vec<&'static str>,
    pub count: usize,
    pub seed: u32,
    /// Everybody gets the same `count` questions, whatever they answer.
    pub is_fixed: bool,
    pub aim: Aim,
    /// Each of the aim's targets is probed once.
    pub is_review: bool,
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
        (index < self.count).then(|| self.ask(self.slot(index, heeded)))
    }

    /// Question `index` of the fixed set. It depends on the seed and the topics, not on the count or the answers.
    pub fn fixed(&self, index: usize) -> Asked {
        self.ask(self.slot(index, &[]))
    }

    pub fn unscored(&self, Unscored { target, start, .. }: Unscored, index: usize) -> Asked {
        self.ask(Slot { card: Card::probe(target), start, is_second: index > start })
    }

    fn slot(&self, index: usize, so_far: &[Graded]) -> Slot {
        let is_target = |each: &Misconception| match self.aim.targets.iter().next() {
            Some(_) => self.aim.targets.has(*each),
            None => self.topics.contains(&each.topic()),
        };
        let targets: Vec<_> = Misconception::all().filter(is_target).collect();
        schedule::slot(&targets, self.seed, index, so_far, !self.is_review)
    }

    fn ask(&self, slot: Slot) -> Asked {
        let easy = self.aim.easy.has(slot.card.target).then(|| easy::compose(self.seed, slot)).flatten();
        Asked { exercise: easy.unwrap_or_else(|| compose(self.seed, slot)), topic: slot.card.target.topic() }
    }
}
