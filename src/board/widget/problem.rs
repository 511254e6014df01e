//! The board as a problem: what the convention makes of each right, and why.

use super::BoardWidget;
use crate::board::commentary::Remark;
use crate::board::{Action, Hints};
use crate::browser::Model;
use crate::chess::{Color, Position, Right};
use crate::explain::{Message, Outlook, Passage, facts, message, proof};
use crate::features::HAS_EXTRAS;
use crate::think::retro::{self, Exclusion, Finding};

#[derive(Clone, PartialEq)]
pub struct Proof {
    pub side: Color,
    pub title: Message,
    /// `NotNow`: the right is assumed, on a condition.
    pub outlook: Outlook,
    pub steps: Vec<Passage>,
}

impl Proof {
    /// One for each right, and then one for each two that shut each other out.
    pub(super) fn of_problem(position: &Position, findings: &[Finding]) -> Vec<Self> {
        let of_right = |finding: &Finding| {
            let right = proof::right(finding.color, finding.wing);
            let (title, outlook) = match finding.is_disproved() {
                true => (message!("right-disproved", right), Outlook::Never),
                false if finding.en_passant.is_some() => (message!("right-assumed", right), Outlook::NotNow),
                false => (message!("right-assumed", right), Outlook::Allowed),
            };
            Self { side: finding.color, title, outlook, steps: proof::steps(position, finding) }
        };
        findings.iter().map(of_right).chain(Self::of_exclusions(position, findings)).collect()
    }

    /// One for each right, or two, that a position claims and that no game can have kept.
    fn of_false_claims(position: &Position, mut claimed: Vec<Finding>) -> Vec<Self> {
        claimed.retain(|it| position.rights.get(it.color).holds(Right::Castle(it.wing)));
        let warning = |finding: &Finding| Self {
            side: finding.color,
            title: message!("right-cannot-be-kept", right = proof::right(finding.color, finding.wing)),
            outlook: Outlook::Never,
            steps: proof::steps(position, finding),
        };
        let disproved = claimed.iter().filter(|it| it.is_disproved()).map(warning);
        disproved.chain(Self::of_exclusions(position, &claimed)).collect()
    }

    fn of_exclusions(position: &Position, findings: &[Finding]) -> Vec<Self> {
        let mut proofs = Vec::new();
        for (index, finding) in findings.iter().enumerate() {
            let is_later = |other: &&Exclusion| {
                findings.iter().skip(index).any(|later| (later.color, later.wing) == (other.color, other.wing))
            };
            for other in finding.excludes.iter().filter(is_later) {
                let rights =
                    facts::list([proof::right(finding.color, finding.wing), proof::right(other.color, other.wing)]);
                let (title, steps) =
                    (message!("rights-exclude", rights), proof::exclusion_steps(position, finding, other));
                proofs.push(Self { side: finding.color, title, outlook: Outlook::NotNow, steps });
            }
        }
        proofs
    }
}

impl BoardWidget {
    pub fn is_problem(&self) -> bool {
        self.asks_for(|given| given.problem)
    }

    /// About the start of the game. With hints off they would give the answer away.
    pub fn proofs(&self) -> &[Proof] {
        let is_shown = self.board.settings.hints == Hints::Always
            && retro::applies_to(self.board.position())
            && (self.is_problem() || self.board.history.ply() == 0);
        if HAS_EXTRAS && is_shown { &self.proofs } else { &[] }
    }

    pub(super) fn start(&self) -> &Position {
        self.board.history.loaded().game.at(0)
    }

    /// The warnings may come later than the position, which does not depend on them.
    pub(super) fn check_claims(&mut self, start: Position) {
        let is_doubted = self.doubts_claims || self.asks_for(|given| given.editable);
        let findings = match is_doubted && start.rights != Default::default() {
            true => self.casebook.findings(&start),
            false => Some(Vec::new()),
        };
        self.unchecked_claims = findings.is_none().then(|| start.clone());
        self.proofs = Proof::of_false_claims(&start, findings.unwrap_or_default());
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
