//! One pass through a quiz, as it is stored. docs/formats.md describes the text.

use super::follow_up::MAX_UNSCORED;
use super::{MAX_QUESTIONS, topics};
use crate::course::{Marking, Misconceptions};
use crate::storage::{Slot, Stores};

/// All that is kept of an answer.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Graded {
    pub topic: &'static str,
    pub marking: Marking,
}

/// The questions follow from the seed and the answers.
#[derive(Clone, PartialEq, Debug)]
pub struct Run {
    pub seed: u32,
    pub answers: Vec<Graded>,
}

impl Run {
    /// Damage costs only the answers from there on.
    pub fn read(body: &str) -> Option<Self> {
        let answer = |word: &str| {
            let (start, bits) = word.split_once(['+', '-'])?;
            let topic = topics::ALL.into_iter().find(|topic| topic.get(..2) == Some(start))?;
            let marking = Marking { correct: word.contains('+'), evidence: Misconceptions::from_hex(bits)? };
            Some(Graded { topic, marking })
        };
        let (seed, answers) = body.split_once(';')?;
        let answers = answers.split(' ').map_while(answer).take(MAX_QUESTIONS + MAX_UNSCORED).collect();
        Some(Self { seed: u32::from_str_radix(seed, 16).ok()?, answers })
    }

    pub fn write(&self) -> String {
        let word = |Graded { topic, marking }: &Graded| {
            let sign = if marking.correct { '+' } else { '-' };
            format!("{}{sign}{:x}", topic.get(..2).unwrap_or_default(), marking.evidence.0)
        };
        format!("{:x};{}", self.seed, self.answers.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

/// One quiz's progress. A tab resumes its own run; the lasting copy is the run that got furthest.
#[derive(Clone)]
pub struct SavedRun {
    lasting: Slot,
    tab: Slot,
}

impl SavedRun {
    pub fn new(stores: &Stores, key: &str) -> Self {
        Self { lasting: Slot::new(&stores.lasting, key.into()), tab: Slot::new(&stores.tab, key.into()) }
    }

    pub fn load(&self) -> Option<Run> {
        Run::read(&self.tab.read()).or_else(|| Run::read(&self.lasting.read()))
    }

    /// Tells whether the run, or one that got further, would outlast the tab.
    pub fn save(&self, run: &Run) -> bool {
        let body = run.write();
        let is_behind = Run::read(&self.lasting.read()).is_some_and(|kept| kept.answers.len() >= run.answers.len());
        self.tab.write(Some(&body));
        is_behind || self.lasting.write(Some(&body))
    }

    pub fn clear(&self) {
        self.tab.write(None);
        self.lasting.write(None);
    }
}
