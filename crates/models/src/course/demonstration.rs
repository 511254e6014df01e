//! A move that the board plays to the pupil, and takes back. The judge says how far it gets.

use crate::board::Motion;
use castling_rules::chess::{Game, Move, Square, Step};
use castling_rules::explain::facts::men;
use castling_rules::explain::{Explanation, Mark, Passage, Tone, Voice, message};

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Demonstration {
    /// Where the hand goes.
    pub hand: Option<Step>,
    pub motions: Vec<(Square, Motion)>,
    /// What the picture shows, in words for screen readers, and the marks that stay on the board.
    pub account: Passage,
}

impl Demonstration {
    /// The marks stay, as a guide.
    pub fn stop(&mut self) {
        *self = Self { account: Passage::default().pointing_at(self.account.marks.clone()), ..Self::default() };
    }

    /// A move that was made earlier is not one to copy, so it has no hand and no arrow.
    pub fn of_past(self) -> Self {
        Self { hand: None, account: self.account.pointing_at(Vec::new()), ..self }
    }

    pub fn of(game: &Game, mv: &Move) -> Self {
        let (position, ply) = (game.end(), game.plies());
        let Some(step) = mv.step() else { return Self::default() };
        let arrow = |Step { from, to }| Mark::Arrow { from, elbow: None, to, tone: Tone::Noted };
        let verdicts = game.verdicts(ply, position.turn);
        let Some(verdict) = verdicts.iter().find(|verdict| Some(&verdict.plan.special) == mv.special()) else {
            let told = message!("shown-move", man = men(&position.board, &[step.from]), square = step.to);
            let motions = vec![(step.from, Motion::Lead(step.to))];
            return Self { hand: Some(step), motions, account: told.pointing_at(vec![arrow(step)]) };
        };
        let explanation = Explanation::new(game, ply, verdict, Voice::You);
        let account = message!("shown-castle", from = step.from, to = step.to).then(explanation.in_full());
        if !verdict.is_legal() {
            let motions = Motion::of_refusal(&explanation.route(), step.from);
            return Self { hand: None, motions, account };
        }
        let mut motions = vec![(step.from, Motion::Lead(step.to))];
        motions.extend(verdict.plan.special.partner_step().map(|partner| (partner.from, Motion::Trail(partner.to))));
        let marks = explanation.afterword().marks.into_iter().chain([arrow(step)]).collect();
        Self { hand: Some(step), motions, account: account.pointing_at(marks) }
    }
}
