//! Where a pupil is in a set, and how each part went. docs/formats.md describes the text.

use crate::classroom::Set;
use crate::course::Misconceptions;
use crate::storage::{Slot, Stores};

/// Ends the bookmark of a set whose progress is all its own.
const OWN_PROGRESS: &str = ";own";

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Outcome {
    pub is_done: bool,
    pub correct: usize,
    pub total: usize,
    /// For each question so far, whether it was right. `None` if it was skipped.
    pub answers: Vec<Option<bool>>,
    pub confirmed: Misconceptions,
}

#[derive(Clone)]
pub struct Bookmark {
    pub part: usize,
    /// The set was begun before sets had progress of their own.
    pub inherits: bool,
    /// `None` for a part not yet seen.
    outcomes: Vec<Option<Outcome>>,
    slot: Slot,
    /// What was stored when this tab last looked.
    text: String,
}

impl Outcome {
    pub fn answered(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    fn read(word: &str) -> Option<Self> {
        let mut fields = word.split(':');
        let score = fields.next()?;
        let (correct, total) = score.trim_end_matches('.').split_once('/')?;
        let number = |figures: &str| figures.parse::<u16>().ok().map(usize::from);
        let answers = fields.next().unwrap_or_default().chars().map(|sign| (sign != '_').then_some(sign == '+'));
        Some(Self {
            is_done: score.ends_with('.'),
            correct: number(correct)?,
            total: number(total)?,
            answers: answers.collect(),
            confirmed: fields.next().and_then(Misconceptions::from_hex).unwrap_or_default(),
        })
    }

    fn write(Self { is_done, correct, total, answers, confirmed }: &Self) -> String {
        let signs: String =
            answers.iter().map(|it| it.map_or('_', |is_right| if is_right { '+' } else { '-' })).collect();
        format!("{correct}/{total}{}:{signs}:{:x}", if *is_done { "." } else { "" }, confirmed.0)
    }
}

impl Bookmark {
    pub fn open(stores: &Stores, key: String) -> Self {
        Self::stored_in(Slot::new(&stores.lasting, key))
    }

    /// Takes over from one that counted the positions of version 1 in groups.
    pub fn regroup(&mut self, old: &Self, set: &Set, stores: &Stores, path: &str) {
        let (parts, outcomes) = (set.old_parts(), set.regroup(&old.outcomes, stores, path));
        let is_to_come = |index: &usize| {
            let is_done = outcomes.get(*index).is_some_and(|it| it.as_ref().is_some_and(|it| it.is_done));
            let is_last = parts.get(index + 1).is_none_or(|next| next.0 > old.part);
            parts.get(*index).is_some_and(|place| place.0 == old.part) && (is_last || !is_done)
        };
        (self.part, self.inherits) = ((0..parts.len()).find(is_to_come).unwrap_or(parts.len()), old.inherits);
        self.outcomes = outcomes;
    }

    pub fn is_new(&self) -> bool {
        self.text.is_empty()
    }

    fn stored_in(slot: Slot) -> Self {
        let text = slot.read();
        let read = text.trim_end_matches(OWN_PROGRESS).split_once(';');
        let (part, outcomes) =
            read.and_then(|(part, outcomes)| Some((part.parse().ok()?, outcomes))).unwrap_or_default();
        let inherits = read.is_some() && !text.ends_with(OWN_PROGRESS);
        Self { part, inherits, outcomes: outcomes.split(' ').map(Outcome::read).collect(), slot, text }
    }

    /// Takes in what another tab has stored, and tells whether there was anything.
    pub fn refresh(&mut self) -> bool {
        let has_changed = self.slot.read() != self.text;
        if has_changed {
            *self = Self::stored_in(self.slot.clone());
        }
        has_changed
    }

    pub fn outcome(&self, part: usize) -> Outcome {
        self.outcomes.get(part).cloned().flatten().unwrap_or_default()
    }

    /// The first answer to a question stands. Tells whether anything changed.
    pub fn record(&mut self, part: usize, mut kept: Outcome) -> bool {
        let old = self.outcomes.get(part).cloned().flatten();
        if let Some(old) = &old {
            for (answer, first) in kept.answers.iter_mut().zip(&old.answers) {
                *answer = first.or(*answer);
            }
            kept.is_done |= old.is_done;
            kept.correct = kept.answers.iter().filter(|answer| **answer == Some(true)).count().max(old.correct);
        }
        let has_changed = old.as_ref() != Some(&kept);
        self.set(part, kept);
        has_changed
    }

    /// Tells whether it was stored.
    pub fn save(&mut self) -> bool {
        let words: Vec<_> = self.outcomes.iter().map(|it| it.as_ref().map_or("-".into(), Outcome::write)).collect();
        let ending = if self.inherits { "" } else { OWN_PROGRESS };
        let is_saved = self.slot.write(Some(&format!("{};{}{ending}", self.part, words.join(" "))));
        self.text = self.slot.read();
        is_saved
    }

    pub fn clear(&mut self) {
        self.outcomes.clear();
        self.slot.write(None);
    }

    fn set(&mut self, part: usize, outcome: Outcome) {
        self.outcomes.resize(self.outcomes.len().max(part + 1), None);
        if let Some(own) = self.outcomes.get_mut(part) {
            *own = Some(outcome);
        }
    }
}
