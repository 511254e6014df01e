//! One pass through a quiz, as it is stored.

use super::{Aim, topics};
use crate::course::{Marking, Misconceptions};
use crate::pupil::Pupil;
use serde::{Deserialize, Serialize};

/// All that is kept of an answer.
#[derive(Clone, Copy, PartialEq, Debug, Serialize)]
#[serde(into = "Stored")]
pub struct Graded {
    pub topic: &'static str,
    pub marking: Marking,
}

/// The topic's index, whether the answer was right, and what it speaks of.
type Stored = (usize, bool, Misconceptions);

impl From<Graded> for Stored {
    fn from(Graded { topic, marking }: Graded) -> Self {
        (topics::ALL.iter().position(|own| *own == topic).unwrap_or(0), marking.correct, marking.evidence)
    }
}

// A derived one would borrow the topic from the stored text.
impl<'de> Deserialize<'de> for Graded {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (topic, correct, evidence) = Stored::deserialize(deserializer)?;
        Ok(Self { topic: topics::ALL.get(topic).unwrap_or(&topics::ALL[0]), marking: Marking { correct, evidence } })
    }
}

/// The questions follow from the seed and the answers.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Run {
    /// Of what the quiz asks, and where it stands.
    pub key: u32,
    pub seed: u32,
    pub answers: Vec<Graded>,
    #[serde(default)]
    pub aim: Aim,
}

/// A tab resumes its own run; the lasting copy is the run that got furthest.
impl Pupil {
    pub fn run(&self, key: u32) -> Option<Run> {
        [self.in_tab(), self.clone()].iter().find_map(|pupil| pupil.work().run(key).cloned())
    }

    /// Tells whether the run, or one that got further, would outlast the tab.
    pub fn save_run(&self, run: &Run) -> bool {
        let is_behind = self.work().run(run.key).is_some_and(|kept| kept.answers.len() >= run.answers.len());
        self.in_tab().replace_run(run.key, Some(run));
        is_behind || self.replace_run(run.key, Some(run))
    }

    pub fn forget_run(&self, key: u32) {
        [self.in_tab(), self.clone()].iter().for_each(|pupil| _ = pupil.replace_run(key, None));
    }

    fn replace_run(&self, key: u32, run: Option<&Run>) -> bool {
        self.change_work(|work| {
            work.quizzes.retain(|other| other.key != key);
            work.quizzes.extend(run.cloned());
        })
    }
}
