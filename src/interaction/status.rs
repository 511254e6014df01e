//! What the board says: the answer to the last act, and the state of the game.

use super::{Hints, Motion, Table};
use crate::chess::{Special, Square};
use crate::coach::{Line, repetition, sentences, text};

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Mood {
    #[default]
    Plain,
    Ruled,
    Good,
    Bad,
}

/// The answer to the last act.
#[derive(Clone, Default, Debug)]
pub struct Remark {
    pub line: Line,
    pub mood: Mood,
    /// The article behind a ruling.
    pub rule: String,
    /// Added for screen readers, in place of the marks.
    pub spoken: String,
    pub refused: Option<Special>,
    /// Each for the man that now stands on the square.
    pub motions: Vec<(Square, Motion)>,
}

impl Remark {
    pub fn plain(text: String) -> Self {
        Self { line: Line::plain(text), ..Self::default() }
    }

    pub fn bad(line: Line) -> Self {
        Self { line, mood: Mood::Bad, ..Self::default() }
    }
}

pub struct Status {
    pub text: String,
    pub rule: String,
    pub spoken: String,
    pub mood: Mood,
}

impl Table {
    pub fn status(&self, summary: &str) -> Status {
        self.status_telling(summary, self.hints != Hints::Off)
    }

    pub(super) fn status_telling(&self, summary: &str, tells_repeats: bool) -> Status {
        let (position, remark) = (self.position(), &self.remark);
        let side = text::color(position.turn);
        let state = match position.ending() {
            _ if !self.is_loaded
                || remark.mood == Mood::Bad
                || self.sitting.in_progress().is_some()
                || self.hand.chooser.is_some() =>
            {
                String::new()
            }
            Some(ending) => text::ending(ending, position.turn),
            None if position.is_check() && self.hints != Hints::Off => text::to_move_in_check(side),
            None => text::to_move(side),
        };
        let repeats = repetition(&self.record.game, self.record.ply).filter(|_| tells_repeats && !state.is_empty());
        Status {
            text: sentences(&[&remark.line.text, &state, repeats.as_deref().unwrap_or_default()]),
            rule: remark.rule.clone(),
            spoken: sentences(&[&remark.spoken, summary]),
            mood: if repeats.is_some() { Mood::Ruled } else { remark.mood },
        }
    }
}
