//! A game on a board, with the moments at which its castling matters.

use crate::board::{Action, Attributes, BoardWidget, History, WidgetAction};
use crate::classroom::StepBoard;
use crate::{Model, Shared};
use castling_rules::explain::Error;
use castling_rules::explain::moments::{self, Moment};
use castling_rules::notation::writer;

#[derive(Clone)]
pub struct Review {
    pub widget: Shared<BoardWidget>,
    /// What was last loaded, readable or not.
    pub given: Attributes,
    moments: Vec<Moment>,
}

impl Review {
    pub fn of(given: Attributes) -> Self {
        let mut widget = Shared::new(BoardWidget::new(0));
        widget.doubts_claims = true;
        let mut review = Self { widget, given: Attributes::default(), moments: Vec::new() };
        review.load(given);
        review
    }

    pub fn history(&self) -> &History {
        &self.widget.board.history
    }

    pub fn load(&mut self, given: Attributes) {
        self.widget.configure(given.clone(), true);
        crate::services::read_at_once(&mut *self.widget);
        (self.given, self.moments) = (given, moments::all(self.history().game()));
    }

    pub fn update(&mut self, action: WidgetAction) {
        let (before, is_jump) = (self.history().clone(), matches!(action, WidgetAction::Board(Action::Go(_))));
        self.widget.update(action);
        crate::services::read_at_once(&mut *self.widget);
        self.widget.take_events();
        // A right is lost by the side that has just moved, and the panel must show that side.
        if is_jump && self.moments_here().last().is_some_and(|it| it.color != self.widget.board.viewed_side()) {
            self.widget.update(WidgetAction::Board(Action::LookAtOtherSide));
        }
        if self.history().game() != before.game() {
            self.moments = moments::all(self.history().game());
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

    /// The whole game, at the move that is shown. One that stops at a bad move ends before it.
    pub fn board(&self) -> Result<StepBoard, Error> {
        self.widget.check_input()?;
        let Attributes { mut source, ply, variation, .. } = self.widget.to_attributes()?;
        source.pgn = Some(writer::movetext(self.history().tree())).filter(|moves| !moves.is_empty());
        Ok(StepBoard { ply, variation, ..StepBoard::of(source) })
    }
}
