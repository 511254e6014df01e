//! A proof that is read one step at a time: all of it at once would bury the board in marks.

use castling_rules::explain::Passage;

#[derive(Clone, PartialEq)]
pub struct ProofWalk {
    steps: Vec<Passage>,
    index: usize,
}

impl ProofWalk {
    pub(super) fn new(steps: Vec<Passage>) -> Option<Self> {
        (!steps.is_empty()).then_some(Self { steps, index: 0 })
    }

    pub(super) fn go(&mut self, index: usize) {
        self.index = index.min(self.total() - 1);
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn total(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn step(&self) -> Passage {
        self.steps.get(self.index).cloned().into()
    }
}
