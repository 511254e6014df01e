//! A game on a board, with the moments at which its castling matters.

use super::moments::{Moment, moments};
use crate::board::{Action, Attributes, BoardWidget, History, WidgetAction};
use crate::browser::{Model, Shared};
use crate::explain::Error;
use crate::notation::{Reading, Source, fen, games};

#[derive(Clone)]
pub struct Review {
    pub widget: Shared<BoardWidget>,
    /// The text that was last loaded, readable or not.
    pub given: Source,
    moments: Vec<Moment>,
}

impl Review {
    pub fn new() -> Self {
        Self { widget: Shared::new(BoardWidget::new(0)), given: Source::default(), moments: Vec::new() }
    }

    pub fn history(&self) -> &History {
        &self.widget.board.history
    }

    pub fn load(&mut self, source: Source) {
        self.widget.configure(Attributes { source: source.clone(), ..Attributes::default() }, true);
        (self.given, self.moments) = (source, moments(self.history().game()));
    }

    pub fn update(&mut self, action: WidgetAction) {
        let (before, is_jump) = (self.history().clone(), matches!(action, WidgetAction::Board(Action::Go(_))));
        self.widget.update(action);
        self.widget.take_events();
        // A right is lost by the side that has just moved, and the panel must show that side.
        if is_jump && self.moments_here().last().is_some_and(|it| it.color != self.widget.board.viewed_side()) {
            self.widget.update(WidgetAction::Board(Action::LookAtOtherSide));
        }
        if self.history().moves() != before.moves() {
            self.moments = moments(self.history().game());
        }
    }

    pub fn moments_here(&self) -> impl Iterator<Item = &Moment> {
        self.moments.iter().filter(|moment| moment.ply == self.history().ply())
    }

    /// After the last comes the first.
    pub fn next_moment(&self) -> Option<usize> {
        let later = self.moments.iter().find(|moment| moment.ply > self.history().ply());
        later.or(self.moments.first()).map(|moment| moment.ply)
    }

    /// The game as far as it is shown, so that the judge can still name the move that lost a right.
    pub fn source(&self) -> Result<Source, Error> {
        self.widget.check_input()?;
        // A text that fails at its first word leaves the start on the board, which nobody asked for.
        if let Some(error) = self.widget.errors().find(|it| it.code == "bad-move" && self.history().moves().is_empty())
        {
            return Err(error.clone());
        }
        let (loaded, mut game) = (self.history().loaded(), self.history().game().clone());
        game.truncate(self.history().ply());
        let is_same_line = |ply: &usize| *ply <= game.plies() && game.at(*ply) == loaded.game.at(*ply);
        let comments = loaded.comments.iter().filter(|(ply, _)| is_same_line(ply)).cloned().collect();
        let (fen, rules) = (Some(fen::write(game.at(0))), Some(game.end().rules.id.into()));
        let moves = games::movetext(&Reading { game, comments, ..loaded.clone() });
        Ok(Source { fen, pgn: Some(moves).filter(|moves| !moves.is_empty()), rules })
    }
}
