//! What the reader's service makes of a text: exact notation, and what it has to say about the rest.

use super::{Error, Message, note};
use crate::chess::ROOT;
use crate::notation::{self, Fault, Grant, Header, MoveFault, Note, Reading, Source, fen, san, writer};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Transcript {
    /// Empty unless the text holds several.
    pub games: Vec<ListedGame>,
    first: Result<ExactGame, Error>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ListedGame {
    /// The players, event and year where tags give them; otherwise the start of the text.
    pub title: String,
    pub text: String,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
struct ExactGame {
    rules: String,
    fen: String,
    /// With the illegal castle at which they stop, if they do.
    moves: String,
    /// That castle, as it was written.
    refused_as: String,
    opening_comments: Vec<String>,
    header: Header,
    notes: Vec<Message>,
    start_number: Option<u32>,
    stopped: Option<Error>,
    unread: String,
}

impl Transcript {
    pub fn new(reading: Result<Reading, Fault>, games: Vec<ListedGame>) -> Self {
        Self { games, first: reading.map(ExactGame::of).map_err(|fault| Error::of(&fault, None)) }
    }

    /// `grant` is the one that the text was read with.
    pub fn reading(&self, grant: Option<Grant>) -> Result<Reading, Fault> {
        let game = self.first.clone().map_err(Fault::Told)?;
        let (fen, pgn, rules) = (Some(game.fen), Some(game.moves), Some(game.rules));
        let mut reading = notation::read(&Source { fen, pgn, rules, grant, ..Source::default() }, 0)?;
        reading.tree.data_mut(ROOT).into_iter().for_each(|root| root.comments.clone_from(&game.opening_comments));
        let notes =
            game.start_number.map(Note::ShuffledStart).into_iter().chain(game.notes.into_iter().map(Note::Told));
        if let Some(Fault::Move { written, .. }) = &mut reading.stopped {
            *written = game.refused_as;
        }
        let stopped = reading.stopped.take().or(game.stopped.map(Fault::Told));
        Ok(Reading { header: game.header, notes: notes.collect(), stopped, unread: game.unread, ..reading })
    }
}

impl ExactGame {
    fn of(reading: Reading) -> Self {
        let start_number = reading.start_number();
        let Reading { mut tree, game, setup, header, notes, stopped, unread } = reading;
        let opening_comments = tree.data_mut(ROOT).map(|root| std::mem::take(&mut root.comments)).unwrap_or_default();
        let (rules, mut moves, mut refused_as) = (game.end().rules, writer::movetext(&tree), String::new());
        if let Some(Fault::Move { why: MoveFault::Refused(verdict), written }) = &stopped {
            refused_as.clone_from(written);
            moves = format!("{moves} {}", san::special(rules, &verdict.plan.special));
        }
        Self {
            rules: rules.id.into(),
            fen: fen::write_as_given(game.at(0), &setup),
            moves,
            refused_as,
            opening_comments,
            header,
            notes: notes.iter().filter(|it| !matches!(it, Note::ShuffledStart(_))).map(note).collect(),
            start_number,
            stopped: stopped.map(|fault| Error::of(&fault, Some(&game))),
            unread,
        }
    }
}
