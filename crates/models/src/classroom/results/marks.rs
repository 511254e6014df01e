//! Answers that the teacher enters: from raised hands, or from paper.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Mark {
    pub is_right: bool,
    /// The answer's index, if it was chosen on a slide.
    pub choice: Option<usize>,
}

/// Those of one question.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Marks {
    pub by_name: BTreeMap<String, Mark>,
    pub hands: Vec<Mark>,
}

impl Marks {
    /// A count of hands says nothing more once the same answers have names.
    pub fn nameless(&self) -> &[Mark] {
        if self.by_name.is_empty() { &self.hands } else { &[] }
    }

    pub fn count(&self, choice: usize) -> usize {
        self.by_name.values().chain(self.nameless()).filter(|mark| mark.choice == Some(choice)).count()
    }

    /// What is here already stands.
    pub fn absorb(&mut self, mut other: Self) {
        other.by_name.append(&mut self.by_name);
        self.by_name = other.by_name;
        if self.hands.is_empty() {
            self.hands = other.hands;
        }
    }
}
