use crate::course::Misconceptions;
use crate::course::lesson::Lesson;
use serde::{Deserialize, Serialize};

/// A step's id, and what its wrong tries showed, if there were any.
type Tried = (String, Option<Misconceptions>);

/// How a pupil has done in one lesson. Steps that this release does not know are kept.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Steps {
    pub topic: String,
    pub(super) solved: Vec<Tried>,
    /// Missed and not yet solved, or to be solved again after a fresh start.
    pub(super) open: Vec<Tried>,
}

impl Steps {
    pub fn of(topic: &str) -> Self {
        Self { topic: topic.into(), ..Self::default() }
    }

    pub fn is_solved(&self, id: &str) -> bool {
        self.solved.iter().any(|(own, _)| own == id)
    }

    /// What the wrong tries at a solved step showed. `None` if there were none.
    pub fn missed(&self, id: &str) -> Option<Misconceptions> {
        self.solved.iter().find(|(own, _)| own == id)?.1
    }

    pub fn is_untried(&self, id: &str) -> bool {
        !self.is_solved(id) && self.open.iter().all(|(own, missed)| own != id || missed.is_none())
    }

    pub fn is_to_do(&self, id: &str) -> bool {
        !self.is_solved(id) || self.open.iter().any(|(own, _)| own == id)
    }

    /// A step's result stands until the lesson is started again.
    pub fn miss(&mut self, id: &str, shown: Misconceptions) {
        if self.is_to_do(id) {
            let earlier = self.take_open(id).unwrap_or_default();
            self.open.push((id.into(), Some(earlier.iter().chain(shown.iter()).collect())));
        }
    }

    pub fn solve(&mut self, id: &str) {
        if self.is_to_do(id) {
            let missed = self.take_open(id);
            self.solved.retain(|(own, _)| own != id);
            self.solved.push((id.into(), missed));
        }
    }

    /// Each result stays until its step is solved again.
    pub fn start_again(&mut self, lesson: &Lesson) {
        self.open = lesson.steps.iter().map(|step| (step.id.clone(), None)).collect();
    }

    fn take_open(&mut self, id: &str) -> Option<Misconceptions> {
        let index = self.open.iter().position(|(own, _)| own == id)?;
        self.open.remove(index).1
    }
}
