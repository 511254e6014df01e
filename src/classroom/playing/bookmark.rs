//! Where a pupil is in a set. docs/formats.md describes the text.

use crate::browser::storage::{Slot, Stores};
use crate::classroom::Set;

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Outcome {
    pub is_done: bool,
    pub correct: usize,
    pub total: usize,
}

#[derive(Clone)]
pub struct Bookmark {
    pub part: usize,
    /// `None` for a part not yet seen.
    outcomes: Vec<Option<Outcome>>,
    slot: Slot,
}

impl Outcome {
    fn read(word: &str) -> Option<Self> {
        let (correct, total) = word.trim_end_matches('.').split_once('/')?;
        let number = |figures: &str| figures.parse::<u16>().ok().map(usize::from);
        Some(Self { is_done: word.ends_with('.'), correct: number(correct)?, total: number(total)? })
    }

    fn write(Self { is_done, correct, total }: Self) -> String {
        format!("{correct}/{total}{}", if is_done { "." } else { "" })
    }
}

impl Bookmark {
    pub fn open(stores: &Stores, set: &Set) -> Self {
        let hash = set.write().chars().fold(0u32, |hash, sign| hash.wrapping_mul(31).wrapping_add(sign.into()));
        Self::stored_in(Slot::new(&stores.lasting, format!("set:{hash:x}")))
    }

    fn stored_in(slot: Slot) -> Self {
        let text = slot.read();
        let read = text.split_once(';').and_then(|(part, outcomes)| Some((part.parse().ok()?, outcomes)));
        let (part, outcomes) = read.unwrap_or_default();
        Self { part, outcomes: outcomes.split(' ').map(Outcome::read).collect(), slot }
    }

    pub fn outcome(&self, part: usize) -> Outcome {
        self.outcomes.get(part).copied().flatten().unwrap_or_default()
    }

    /// A second try can raise an outcome, and never lowers it.
    pub fn record(&mut self, new: Outcome) {
        let old = self.outcome(self.part);
        let total = if new.total > 0 { new.total } else { old.total };
        self.set(
            self.part,
            Outcome { is_done: new.is_done || old.is_done, correct: new.correct.max(old.correct), total },
        );
        // Another tab may have finished a part since.
        for (part, theirs) in Self::stored_in(self.slot.clone()).outcomes.into_iter().enumerate() {
            if let Some(theirs) = theirs.filter(|theirs| theirs.is_done && !self.outcome(part).is_done) {
                self.set(part, theirs);
            }
        }
        let words: Vec<_> = self.outcomes.iter().map(|outcome| outcome.map_or("-".into(), Outcome::write)).collect();
        self.slot.write(Some(&format!("{};{}", self.part, words.join(" "))));
    }

    fn set(&mut self, part: usize, outcome: Outcome) {
        self.outcomes.resize(self.outcomes.len().max(part + 1), None);
        self.outcomes.get_mut(part).into_iter().for_each(|own| *own = Some(outcome));
    }
}
