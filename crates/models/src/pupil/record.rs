//! All that a pupil has done, as it is stored. docs/formats.md describes it.

use super::Steps;
use super::ideas::Idea;
use crate::course::Misconceptions;
use crate::quiz::Run;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub name: String,
    pub work: Vec<Work>,
    pub ideas: Vec<Idea>,
}

/// What was done in one set, or outside any.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub set: Option<u32>,
    /// The topic of the lesson, or the key of the set's part, that was opened last.
    pub open: String,
    pub lessons: Vec<Steps>,
    pub quizzes: Vec<Run>,
    /// Of the set's parts that have been seen.
    pub parts: Vec<Outcome>,
    /// The game after the course.
    pub game: String,
}

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// Goes with the part when it is moved or reworded.
    pub key: String,
    pub done: bool,
    /// For each question, whether the first try was right. `None` until it is answered.
    pub answers: Vec<Option<bool>>,
    pub confirmed: Misconceptions,
}

impl Record {
    pub fn is_blank(&self) -> bool {
        self.name.trim().is_empty() && self.ideas.is_empty() && !self.work.iter().any(Work::is_begun)
    }

    /// Case and spaces do not matter.
    pub fn is_named(&self, name: &str) -> bool {
        let [own, name] = [&self.name, name].map(str::to_lowercase);
        !own.trim().is_empty() && own.split_whitespace().eq(name.split_whitespace())
    }
}

impl Work {
    pub fn of(set: Option<u32>) -> Self {
        Self { set, ..Self::default() }
    }

    pub fn is_begun(&self) -> bool {
        let has_answers = self.parts.iter().any(|part| part.answered() > 0);
        has_answers || self.parts.len() > 1 || self.lessons.len() + self.quizzes.len() + self.game.len() > 0
    }

    pub fn steps(&self, topic: &str) -> Steps {
        self.lessons.iter().find(|steps| steps.topic == topic).cloned().unwrap_or_else(|| Steps::of(topic))
    }

    pub fn run(&self, key: u32) -> Option<&Run> {
        self.quizzes.iter().find(|run| run.key == key)
    }

    pub fn outcome(&self, key: &str) -> Outcome {
        self.parts.iter().find(|part| part.key == key).cloned().unwrap_or_default()
    }

    /// The first answer to a question stands.
    pub fn note(&mut self, mut outcome: Outcome) {
        let Some(old) = self.parts.iter_mut().find(|part| part.key == outcome.key) else {
            return self.parts.push(outcome);
        };
        // A lesson may have grown since it was finished.
        if old.done && !old.answers.is_empty() {
            outcome.answers.truncate(old.answers.len());
        }
        for (answer, first) in outcome.answers.iter_mut().zip(&old.answers) {
            *answer = first.or(*answer);
        }
        *old = Outcome { done: outcome.done || old.done, ..outcome };
    }
}

impl Outcome {
    pub fn answered(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    pub fn correct(&self) -> usize {
        self.answers.iter().filter(|answer| **answer == Some(true)).count()
    }
}
