//! Version 1 of a set had positions. They become steps as they are read, and a pupil's bookmark follows them.

use super::file::ReadGame;
use super::{Item, Place, Set, Step, StepBoard};
use crate::course::StepTask;
use castling_rules::explain::Error;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Position {
    #[serde(default)]
    prompt: String,
    #[serde(default)]
    ask: bool,
    fen: Option<String>,
    pgn: Option<String>,
    rules: Option<String>,
}

impl Position {
    pub fn into_step(self, read: ReadGame) -> Result<Step, Error> {
        let mut board = StepBoard { fen: self.fen, pgn: self.pgn, rules: self.rules, ..StepBoard::default() };
        board.make_exact(read)?;
        let task = if self.ask { StepTask::about(board.read()?.0.game.end()) } else { StepTask::Read };
        Ok(Step { text: self.prompt, board: Some(board), task, ..Step::default() })
    }
}

/// What a pupil's stored progress knows a set by.
#[derive(Clone, Default, Debug)]
pub struct Origin {
    /// Of the text that the set was read from.
    pub digest: Option<u32>,
    /// That of the teacher's own copy, if a link states it.
    pub edition: Option<u16>,
    /// For each item, whether it was an asked position. Those that followed one another made one quiz.
    pub was_asked: Vec<bool>,
}

/// It does not make a set another set.
impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Set {
    /// The keys of the questions that a hand-in of commit c777ac8 answers. One lesson has grown since.
    pub fn released_question_keys(&self) -> Vec<String> {
        const STEPS_OF_TOUCH_MOVE: usize = 12;
        let was_there = |place: &Place| {
            place.card < STEPS_OF_TOUCH_MOVE || self.items.get(place.item) != Some(&Item::Lesson("touch-move"))
        };
        self.questions()
            .iter()
            .zip(self.question_keys())
            .filter(|(place, _)| was_there(place))
            .map(|(_, key)| key)
            .collect()
    }

    /// For each item: its part as version 1 counted them, and its place in that part.
    pub fn old_parts(&self) -> Vec<(usize, usize)> {
        let was_asked = |index: usize| self.origin.was_asked.get(index) == Some(&true);
        let next = |last: &mut (usize, usize), index: usize| {
            *last = match index.checked_sub(1) {
                Some(before) if was_asked(before) && was_asked(index) => (last.0, last.1 + 1),
                Some(_) => (last.0 + 1, 0),
                None => (0, 0),
            };
            Some(*last)
        };
        (0..self.items.len()).scan((0, 0), next).collect()
    }
}
