//! Weighs the answers by Bayes' rule, allowing for slips and guesses. docs/quiz-method.md gives the model.

use super::Graded;
use crate::course::Misconception::{self, MisreadsBoard};
use crate::course::{Marking, Misconceptions};

/// Before any answer: the odds that a pupil holds one misconception, and that they only guess.
const ODDS_OF_HOLDING: f64 = 0.06;
const ODDS_OF_GUESSING: f64 = 0.05;

/// The chance of one particular answer: the one that the pupil means, another by a slip, or a guess.
const AS_MEANT: f64 = 0.9;
const BY_SLIP: f64 = 0.06;
const BY_GUESS: f64 = 0.38;

/// The chances of holding a misconception at which it is confirmed, and ruled out.
const CONFIRMED: f64 = 0.97;
const RULED_OUT: f64 = 0.02;
/// The chances of guessing at which we say so, and below which right answers rule anything out.
const GUESSING: f64 = 0.8;
const NOT_GUESSING: f64 = 0.01;

/// Every combination of this many suspects is weighed.
const MAX_SUSPECTS: usize = 12;

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Diagnosis {
    pub confirmed: Vec<Misconception>,
    /// By these answers alone. What has lasted is in the pupil's record.
    pub ruled_out: Vec<Misconception>,
    /// Asked about, and neither of those.
    pub undecided: Vec<Misconception>,
    /// The undecided ones that a wrong answer points to, the likeliest first.
    pub suspected: Vec<Misconception>,
    pub is_guessing: bool,
}

impl Diagnosis {
    pub fn has_asked(&self, one: Misconception) -> bool {
        [&self.confirmed, &self.ruled_out, &self.undecided].iter().any(|list| list.contains(&one))
    }
}

pub fn diagnose(answers: &[Graded]) -> Diagnosis {
    let markings = with_twins_joined(answers);
    let chances = Chances::of(&markings);
    let mut diagnosis = Diagnosis { is_guessing: chances.guessing >= GUESSING, ..Diagnosis::default() };
    for each in Misconception::all() {
        let is_probed = markings.iter().any(|marking| marking.evidence.has(each));
        // A slip can hide what its question was for.
        let is_missed = answers.iter().any(|graded| !graded.marking.correct && graded.topic == each.topic());
        if !is_probed && !is_missed {
            continue;
        }
        let chance = chances.holding(each);
        if chance * (1.0 - chances.guessing) >= CONFIRMED {
            diagnosis.confirmed.push(each);
        } else if chance <= RULED_OUT && chances.guessing <= NOT_GUESSING {
            diagnosis.ruled_out.push(each);
        } else {
            diagnosis.undecided.push(each);
            diagnosis.suspected.extend((chance > RULED_OUT && !diagnosis.is_guessing).then_some(each));
        }
    }
    diagnosis.suspected.sort_by(|one, other| chances.holding(*other).total_cmp(&chances.holding(*one)));
    diagnosis
}

/// Only the second twin is marked for a misread board, but whoever answers both alike may miss either one.
fn with_twins_joined(answers: &[Graded]) -> Vec<Marking> {
    let mut markings: Vec<Marking> = Vec::new();
    for mut marking in answers.iter().map(|graded| graded.marking) {
        if let Some(first) = markings.last_mut().filter(|first| !first.correct && marking.evidence.has(MisreadsBoard)) {
            marking.evidence.remove(MisreadsBoard);
            if marking.correct {
                first.evidence.add(MisreadsBoard);
            }
        }
        markings.push(marking);
    }
    markings
}

/// The chance of these answers from a pupil who holds just these misconceptions.
fn likelihood(markings: &[Marking], held: Misconceptions) -> f64 {
    let is_meant = |marking: &Marking| marking.evidence.meets(held) != marking.correct;
    markings.iter().map(|marking| if is_meant(marking) { AS_MEANT } else { BY_SLIP } / BY_GUESS).product()
}

struct Chances {
    guessing: f64,
    /// For each misconception, supposing that the pupil does not guess.
    holding: Vec<f64>,
}

impl Chances {
    /// All likelihoods are relative to a guesser's, which keeps those of a long quiz within an `f64`.
    fn of(markings: &[Marking]) -> Self {
        let none = likelihood(markings, Misconceptions::default());
        let odds_alone = |each| ODDS_OF_HOLDING * likelihood(markings, [each].into_iter().collect()) / none;
        let is_suspect = |each: &Misconception| markings.iter().any(|it| !it.correct && it.evidence.has(*each));
        let mut suspects: Vec<_> = Misconception::all().filter(is_suspect).collect();
        suspects.sort_by(|one, other| odds_alone(*other).total_cmp(&odds_alone(*one)));
        suspects.truncate(MAX_SUSPECTS);

        // Two suspects may explain the same miss, so they are weighed together.
        let mut pupils = vec![(Misconceptions::default(), 1.0)];
        for &suspect in &suspects {
            for (mut held, odds) in pupils.clone() {
                held.add(suspect);
                pupils.push((held, odds * ODDS_OF_HOLDING));
            }
        }
        let prior: f64 = pupils.iter().map(|(_, odds)| odds).sum();
        pupils.iter_mut().for_each(|(held, odds)| *odds *= likelihood(markings, *held));
        let total: f64 = pupils.iter().map(|(_, odds)| odds).sum();
        let holding = |each| match suspects.contains(&each) {
            true => pupils.iter().filter(|(held, _)| held.has(each)).map(|(_, odds)| odds).sum::<f64>() / total,
            false => odds_alone(each) / (1.0 + odds_alone(each)),
        };
        Self {
            guessing: ODDS_OF_GUESSING / (ODDS_OF_GUESSING + total / prior),
            holding: Misconception::all().map(holding).collect(),
        }
    }

    fn holding(&self, one: Misconception) -> f64 {
        self.holding.get(one as usize).copied().unwrap_or_default()
    }
}
