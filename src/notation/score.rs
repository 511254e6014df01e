use super::Note;
use crate::chess::{Color, Setup};

/// What a text says, before any rule set is applied to it.
#[derive(Default)]
pub struct Score {
    pub setup: Option<Setup>,
    pub variant: Option<String>,
    pub tokens: Vec<Token>,
}

pub enum Token {
    /// A move number or bare dots, and whose move that promises.
    Number(Option<u32>, Color),
    Move(String),
    Comment(String),
}

impl Score {
    /// A position given beside a game takes the place of the game's own.
    pub fn set_start(&mut self, setup: Setup, notes: &mut Vec<Note>) {
        if self.setup.as_ref().is_some_and(|own| *own != setup) {
            notes.push(Note::FenTagOverruled);
        }
        self.setup = Some(setup);
    }
}
