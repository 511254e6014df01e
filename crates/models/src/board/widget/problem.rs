//! The board as a problem: what the convention makes of each right, and why.

use super::BoardWidget;
use crate::Model;
use crate::board::Remark;
use crate::board::{Action, Hints};
use castling_rules::chess::{Color, Position};
use castling_rules::explain::{Outlook, Passage};
use castling_think::retro;
use castling_think::verdicts::Proof;

impl BoardWidget {
    pub fn is_problem(&self) -> bool {
        self.asks_for(|given| given.problem)
    }

    /// About the start of the game. With hints off they would give the answer away.
    pub fn proofs(&self) -> &[Proof] {
        let is_shown = self.board.settings.hints == Hints::Always
            && retro::applies_to(self.board.position())
            && (self.is_problem() || self.board.history.ply() == 0);
        if is_shown { &self.proofs } else { &[] }
    }

    pub(super) fn start(&self) -> &Position {
        self.board.history.loaded().game.at(0)
    }

    /// The warnings may come later than the position, which does not depend on them.
    pub(super) fn check_claims(&mut self) {
        let is_doubted = self.doubts_claims || self.asks_for(|given| given.editable);
        self.unchecked_claims = None;
        if is_doubted
            && !self.is_problem()
            && retro::applies_to(self.start())
            && self.start().rights != Default::default()
        {
            match self.answers.prove(self.start()) {
                Ok(verdicts) => self.proofs = verdicts.doubts,
                Err(request) => self.unchecked_claims = Some(request),
            }
        }
    }

    pub(super) fn show_step(&mut self, side: Color, step: Passage) {
        // Going anywhere would release a piece that has been touched.
        if self.board.history.ply() > 0 {
            self.board.update(Action::Go(0));
        }
        let Remark { text, mood, rule, .. } = self.board.commentary.remark.clone();
        let mut shown = Remark::shown_elsewhere(step);
        if self.board.touch_move.in_progress().is_some() {
            (shown.text, shown.mood, shown.rule) = (text.pointing_at(shown.text.marks), mood, rule);
        }
        self.board.commentary.say(shown);
        if self.is_problem() {
            self.board.look_at(side);
        }
    }

    /// The cards open on the side that has something to prove, and on the side to move if both or neither have.
    pub(super) fn look_at_proof(&mut self) {
        let turn = self.board.position().turn;
        let proof = self.proofs().iter().min_by_key(|proof| (proof.outlook != Outlook::Never, proof.side != turn));
        if let Some(side) = proof.map(|proof| proof.side).filter(|_| self.is_problem() && self.board.history.ply() == 0)
        {
            self.board.look_at(side);
        }
    }
}
