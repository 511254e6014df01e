//! What a pupil's work on a set comes to.

use super::Player;
use crate::classroom::Item;
use crate::classroom::hand_in::HandIn;
use crate::course::Misconceptions;
use castling_rules::explain::{Message, message};

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Grade {
    /// Every part has been seen, and every question answered.
    pub is_finished: bool,
    pub correct: usize,
    pub total: usize,
    /// Out of 100. `None` while there is nothing to score.
    pub score: Option<u16>,
}

impl Player {
    /// Questions and quizzes make the score. Only a set without any is scored by its lessons.
    pub fn counts(&self, part: &Item) -> bool {
        let is_lesson = |part: &Item| matches!(part, Item::Lesson(_));
        !is_lesson(part) || self.set.items.iter().all(|other| is_lesson(other) || other.question_count() == 0)
    }

    pub fn grade(&self) -> Grade {
        let is_finished = (0..self.set.items.len()).all(|index| self.outcome(index).done);
        let (mut correct, mut total, mut has_begun) = (0, 0, is_finished);
        for (index, part) in self.set.items.iter().enumerate().filter(|(_, part)| self.counts(part)) {
            let outcome = self.outcome(index);
            correct += outcome.correct().min(part.question_count());
            total +=
                if outcome.done { outcome.answers.len().min(part.question_count()) } else { part.question_count() };
            has_begun |= !matches!(part, Item::Lesson(_)) && outcome.answered() > 0;
        }
        let score = (100 * correct + total / 2).checked_div(total).filter(|_| has_begun);
        Grade { is_finished, correct, total, score: score.map(|score| score as u16) }
    }

    /// The last word on the summary.
    pub fn remark(&self) -> Message {
        let Grade { is_finished, total, score, .. } = self.grade();
        let is_passed = total == 0 || f32::from(score.unwrap_or(0)) >= self.pass_mark();
        // An LMS that is failing may still hold "incomplete", and in a review nothing can be changed.
        let is_in_doubt = self.is_in_lms() && self.warning.is_some();
        let is_review = self.gradebook.as_ref().is_some_and(|gradebook| !gradebook.is_for_credit);
        match (is_finished, is_passed) {
            (false, _) => message!("parts-to-do", count = self.parts_to_do().len()),
            _ if is_review || is_passed && is_in_doubt => message!("all-done"),
            (true, true) => message!("all-done-and-passed"),
            (true, false) => message!("all-done-below-mark"),
        }
    }

    pub fn parts_to_do(&self) -> Vec<usize> {
        (0..self.set.items.len()).filter(|index| !self.outcome(*index).done).collect()
    }

    pub fn pass_mark(&self) -> f32 {
        self.gradebook.as_ref().map_or(self.set.pass_mark().into(), |gradebook| gradebook.pass_mark)
    }

    pub fn hand_in(&self) -> HandIn {
        let Grade { is_finished, correct, total, .. } = self.grade();
        let (mut answers, mut confirmed) = (Vec::new(), Misconceptions::default());
        for (index, part) in self.set.items.iter().enumerate() {
            let mut outcome = self.outcome(index);
            outcome.answers.resize(part.question_count(), None);
            answers.append(&mut outcome.answers);
            confirmed.0 |= outcome.confirmed.0;
        }
        let (name, set, edition) = (self.name.trim().into(), self.set.identity(), self.set.edition());
        HandIn { name, set, edition, is_finished, correct: correct as u16, total: total as u16, confirmed, answers }
    }
}
