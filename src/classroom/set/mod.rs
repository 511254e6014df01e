//! A teacher's ordered set of positions, lessons and quizzes.

pub mod file;
pub mod link;
mod part;

pub use part::Part;

use crate::explain::{Error, Words, message};
use crate::notation::Source;

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Set {
    pub title: String,
    pub items: Vec<Item>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Item {
    /// If it is not asked as a question, it is a board to explore.
    Position {
        source: Source,
        prompt: String,
        is_asked: bool,
    },
    Lesson(&'static str),
    /// With no topics, those of the rule. With no seed, each pupil gets other questions.
    Quiz {
        topics: Vec<&'static str>,
        count: usize,
        seed: String,
    },
}

impl Set {
    pub fn of(item: Item) -> Self {
        Self { title: String::new(), items: vec![item] }
    }

    pub fn check_for_use(&self, on_paper: bool) -> Result<(), Error> {
        if self.items.is_empty() {
            return Err(Error::new("empty", message!("set-is-empty")));
        }
        if on_paper && self.items.iter().all(|item| matches!(item, Item::Lesson(_))) {
            return Err(Error::new("empty", message!("nothing-to-print")));
        }
        Ok(())
    }

    pub fn shown_title(&self, words: &Words) -> String {
        if self.title.trim().is_empty() { words.label("untitled-set") } else { self.title.trim().into() }
    }
}
