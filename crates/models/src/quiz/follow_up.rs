//! What comes after the scored questions: follow-ups settle each suspicion, and then practice mends what is confirmed.
//! Nothing is stored but the answers, so both are replayed from those.

use super::generator::Card;
use super::{Diagnosis, Graded, diagnose};
use crate::course::Misconception;

const MAX_FOLLOW_UPS: usize = 14;
const MAX_PRACTICE: usize = 12;
/// The right answers in a row that mend a misconception.
const RIGHT_TO_MEND: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Purpose {
    Score,
    FollowUp,
    Practice,
}

/// An unscored question, or a pair of them.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Unscored {
    pub purpose: Purpose,
    pub target: Misconception,
    /// The index of its first question.
    pub start: usize,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Findings {
    pub diagnosis: Diagnosis,
    pub next: Option<Unscored>,
}

impl Findings {
    /// `count` questions are scored, and all of those have been answered.
    pub fn after(count: usize, answers: &[Graded]) -> Self {
        let mut start = count;
        let mut diagnosis = diagnose(answers.get(..start).unwrap_or(answers));
        while let Some(&target) = diagnosis.suspected.first().filter(|_| start - count < MAX_FOLLOW_UPS) {
            let Some(seen) = answers.get(..start + Card::probe(target).questions()) else {
                return Self { diagnosis, next: Some(Unscored { purpose: Purpose::FollowUp, target, start }) };
            };
            (start, diagnosis) = (seen.len(), diagnose(seen));
        }
        Self::after_practice(diagnosis, start, answers)
    }

    pub fn next_purpose(&self) -> Option<Purpose> {
        self.next.map(|next| next.purpose)
    }

    fn after_practice(mut diagnosis: Diagnosis, first: usize, answers: &[Graded]) -> Self {
        let (mut start, mut streak) = (first, 0);
        while let Some(&target) = diagnosis.confirmed.first().filter(|_| start - first < MAX_PRACTICE) {
            let Some(tried) = answers.get(start..start + Card::probe(target).questions()) else {
                return Self { diagnosis, next: Some(Unscored { purpose: Purpose::Practice, target, start }) };
            };
            start += tried.len();
            streak = if tried.iter().all(|graded| graded.marking.correct) { streak + 1 } else { 0 };
            if streak == RIGHT_TO_MEND {
                diagnosis.ruled_out.push(diagnosis.confirmed.remove(0));
                streak = 0;
            }
        }
        Self { diagnosis, next: None }
    }
}
