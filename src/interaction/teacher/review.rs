//! A game on a board, with the moments at which its castling matters.

use crate::coach::Error;
use crate::coach::teacher::moments::{Moment, moments};
use crate::interaction::{Action, Attributes, Table};
use crate::notation::{Reading, Source, fen, games};

pub struct Review {
    pub table: Table,
    pub moments: Vec<Moment>,
}

impl Review {
    pub fn new() -> Self {
        Self { table: Table::new(0), moments: Vec::new() }
    }

    pub fn load(&mut self, source: Source) {
        self.table.forget_source();
        self.table.configure(Attributes { source, ..Attributes::default() });
        self.moments = moments(&self.table.record.game);
    }

    pub fn update(&mut self, action: Action) {
        let moves = self.table.record.moves.clone();
        let here =
            if let Action::Go(ply) = action { self.moments.iter().rfind(|moment| moment.ply == ply) } else { None };
        self.table.update(action);
        // A right is lost by the side that has just moved, and the panel must show that side.
        if here.is_some_and(|moment| moment.color != self.table.viewed_side()) {
            self.table.update(Action::LookAtOtherSide);
        }
        if self.table.record.moves != moves {
            self.moments = moments(&self.table.record.game);
        }
    }

    /// After the last comes the first.
    pub fn next_moment(&self) -> Option<usize> {
        let later = self.moments.iter().find(|moment| moment.ply > self.table.record.ply);
        later.or(self.moments.first()).map(|moment| moment.ply)
    }

    /// The game as far as it is shown, so that the judge can still name the move that lost a right.
    pub fn source(&self) -> Result<Source, Error> {
        // After unreadable text the board still shows the game before, which is not what was asked for.
        self.table.explain()?;
        let record = &self.table.record;
        let mut game = record.game.clone();
        game.truncate(record.ply);
        let is_same_line = |ply: &usize| *ply <= game.plies() && game.at(*ply) == record.loaded.game.at(*ply);
        let comments = record.loaded.comments.iter().filter(|(ply, _)| is_same_line(ply)).cloned().collect();
        let (fen, rules) = (Some(fen::write(game.at(0))), Some(game.end().rules.id.into()));
        let moves = games::movetext(&Reading { game, comments, ..record.loaded.clone() });
        Ok(Source { fen, pgn: Some(moves).filter(|moves| !moves.is_empty()), rules })
    }
}
