//! What an exercise wants of the prover, which is a service.

use super::{Exercise, Question, Task};
use crate::services::{self, Answer, Request};
use castling_rules::chess::{Color, Wing};
use castling_rules::explain::{Outlook, Passage};
use castling_rules::notation::fen;
use castling_think::retro;
use castling_think::verdicts::Proof;

impl Exercise {
    /// A diagram has no move to blame for a lost right, but it may hold a proof.
    fn right_in_doubt(&self) -> Option<(Color, Wing)> {
        let position = self.position();
        match self.task {
            Task::Choose(Question::Assumed(color, wing)) => Some((color, wing)),
            Task::Try(special) if self.game().plies() == 0 && retro::applies_to(position) => {
                self.game().verdicts(0, position.turn).iter().find(|it| it.plan.special == special)?.loss()?;
                Some((position.turn, special.wing?))
            }
            _ => None,
        }
    }

    pub fn request(&self) -> Option<Request> {
        (self.proofs.is_none() && self.right_in_doubt().is_some())
            .then(|| Request::Prover { fen: fen::write(self.position()) })
    }

    pub fn take(&mut self, answer: &Answer) {
        if let Answer::Verdicts(verdicts) = answer {
            self.proofs = Some(verdicts.proofs.clone());
        }
    }

    /// For a wasm that has the prover linked in.
    pub fn proved(mut self) -> Self {
        self.request().iter().filter_map(services::prove_at_once).for_each(|answer| self.take(&answer));
        self
    }

    /// No answer can be marked yet.
    pub fn awaits_proof(&self) -> bool {
        self.proofs.is_none() && matches!(self.task, Task::Choose(Question::Assumed(..)))
    }

    pub(super) fn proof(&self, color: Color, wing: Wing) -> Option<&Proof> {
        self.proofs.as_ref()?.iter().find(|proof| proof.is_about(color, wing))
    }

    /// The steps of the proof that the right in question is gone. Empty if there is no such proof.
    pub fn disproof(&self) -> Vec<Passage> {
        let proof = self.right_in_doubt().and_then(|(color, wing)| self.proof(color, wing));
        proof.filter(|proof| proof.outlook == Outlook::Never).map(|proof| proof.steps.clone()).unwrap_or_default()
    }
}
