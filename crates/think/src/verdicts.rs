//! The prover's answer to a board, as data.

use crate::proof;
use crate::retro::{self, Exclusion, Finding};
use castling_rules::chess::{Color, Position, Right, Side, Wing};
use castling_rules::explain::{Message, Outlook, Passage, facts, message};
use castling_rules::notation::Grant;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Verdicts {
    pub grant: Grant,
    /// What the convention makes of each right.
    pub proofs: Vec<Proof>,
    /// Against the rights that the position claims.
    pub doubts: Vec<Proof>,
}

impl Verdicts {
    pub fn of(position: &Position, findings: Vec<Finding>) -> Self {
        let (grant, proofs) = (retro::grant(&findings), Proof::of_problem(position, &findings));
        Self { grant, proofs, doubts: Proof::of_false_claims(position, findings) }
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Proof {
    #[serde(with = "Side")]
    pub side: Color,
    pub title: Message,
    /// `NotNow`: the right is assumed, on a condition.
    pub outlook: Outlook,
    pub steps: Vec<Passage>,
}

impl Proof {
    /// Whether it tells what the convention makes of this one right.
    pub fn is_about(&self, color: Color, wing: Wing) -> bool {
        let right = || proof::right(color, wing);
        [message!("right-disproved", right = right()), message!("right-assumed", right = right())].contains(&self.title)
    }

    /// One for each right, and then one for each two that shut each other out.
    fn of_problem(position: &Position, findings: &[Finding]) -> Vec<Self> {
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
