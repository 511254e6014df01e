//! Version 1 of a set had positions. They become steps as they are read, and a pupil's bookmark follows them.

use super::file::ReadGame;
use super::{Set, Step, StepBoard};
use crate::classroom::playing::Outcome;
use crate::course::StepTask;
use crate::quiz::{Run, own_quiz_key};
use crate::storage::{Slot, Stores};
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

    /// Each item's outcome, from those of the old parts. The first release had a quiz's answers only in its run.
    pub fn regroup(&self, outcomes: &[Option<Outcome>], stores: &Stores, path: &str) -> Vec<Option<Outcome>> {
        let parts = self.old_parts();
        let run = |part: usize| {
            let items = self.items.iter().zip(&parts).filter(|(_, place)| place.0 == part);
            let boards = items.filter_map(|(item, _)| Some(item.as_step()?.board.as_ref()?.attributes().source));
            let key = own_quiz_key(&boards.collect::<Vec<_>>(), &format!("{path} part-{}", part + 1));
            Run::read(&Slot::new(&stores.lasting, key).read())
        };
        let of_item = |(index, &(part, place)): (usize, &(usize, usize))| {
            let old = outcomes.get(part)?.clone()?;
            if self.origin.was_asked.get(index) != Some(&true) {
                return Some(old);
            }
            let in_run = || Some(run(part)?.answers.get(place)?.marking.correct);
            let answer = old.answers.get(place).copied().flatten().or_else(in_run)?;
            Some(Outcome { is_done: true, correct: answer.into(), total: 1, answers: vec![Some(answer)], ..old })
        };
        parts.iter().enumerate().map(of_item).collect()
    }
}
