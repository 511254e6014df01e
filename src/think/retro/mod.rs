//! The problemists' convention: castling is assumed unless taking moves back disproves it.

mod census;
mod past;
mod search;

pub use census::Census;
pub use past::Past;
pub use search::{Proof, Stops};

use crate::chess::rule_sets::STANDARD;
use crate::chess::{Color, Position, Role, Wing};
use search::{Outcome, search};

const RIGHTS: [(Color, Wing); 4] = [
    (Color::White, Wing::Kingside),
    (Color::White, Wing::Queenside),
    (Color::Black, Wing::Kingside),
    (Color::Black, Wing::Queenside),
];

#[derive(Clone, PartialEq, Debug)]
pub struct Finding {
    pub color: Color,
    pub wing: Wing,
    pub proof: Result<Proof, NoProof>,
    /// The assumed rights that no game can have kept together with this one.
    pub excludes: Vec<(Color, Wing)>,
}

/// Why a right is assumed.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum NoProof {
    NoneFound,
    KingMissing,
    /// No game reaches the diagram, with or without the right.
    NoGame,
}

impl Finding {
    pub fn is_disproved(&self) -> bool {
        self.proof.is_ok()
    }
}

pub fn applies_to(position: &Position) -> bool {
    *position.rules == STANDARD
}

/// One finding for each king and rook at home, from the diagram and the turn alone.
pub fn analyse(position: &Position) -> Vec<Finding> {
    if !applies_to(position) {
        return Vec::new();
    }
    let (board, past) = (&position.board, Past::of(position));
    let has_past = check_past(&past);
    let is_at_home = |&(color, wing): &(Color, Wing)| {
        board.has(STANDARD.home(color), Role::King.of(color))
            && board.has(STANDARD.corner(color, wing), Role::Rook.of(color))
    };
    let find = |(color, wing)| {
        let proof = has_past.and_then(|()| match search(&past.keeping(color, wing)) {
            Outcome::Impossible(proof) => Ok(proof),
            _ => Err(NoProof::NoneFound),
        });
        Finding { color, wing, proof, excludes: Vec::new() }
    };
    let mut findings: Vec<_> = RIGHTS.into_iter().filter(is_at_home).map(find).collect();
    if has_past.is_ok() {
        find_exclusions(&past, &mut findings);
    }
    findings
}

/// Whether taking moves back, and no other reasoning, disproves a right. A seed's questions count on the answer, so a
/// stronger prover must add to this search and leave it as it is.
pub fn is_stuck_with_right(position: &Position, color: Color, wing: Wing) -> bool {
    let past = Past::of(position);
    matches!((search(&past), search(&past.keeping(color, wing))), (Outcome::Possible, Outcome::Impossible(_)))
}

/// Gives the position exactly the rights that are assumed.
pub fn impose(position: &mut Position) -> Vec<Finding> {
    let findings = analyse(position);
    position.rights = Default::default();
    for Finding { color, wing, .. } in findings.iter().filter(|finding| !finding.is_disproved()) {
        position.rights.get_mut(*color).set_rook(*wing, Some(STANDARD.corner(*color, *wing)));
    }
    findings
}

/// A diagram with no past at all would "disprove" every right, so it must be seen to have one.
fn check_past(past: &Past) -> Result<(), NoProof> {
    if past.board.king(Color::White).is_none() || past.board.king(Color::Black).is_none() {
        return Err(NoProof::KingMissing);
    }
    if !census::adds_up(&past.board) {
        return Err(NoProof::NoGame);
    }
    match search(past) {
        Outcome::Possible => Ok(()),
        Outcome::OutOfBudget => Err(NoProof::NoneFound),
        Outcome::Impossible(_) => Err(NoProof::NoGame),
    }
}

fn find_exclusions(past: &Past, mut findings: &mut [Finding]) {
    while let [one, later @ ..] = findings {
        for other in later.iter_mut() {
            let both = past.keeping(one.color, one.wing).keeping(other.color, other.wing);
            if !one.is_disproved() && !other.is_disproved() && matches!(search(&both), Outcome::Impossible(_)) {
                one.excludes.push((other.color, other.wing));
                other.excludes.push((one.color, one.wing));
            }
        }
        findings = later;
    }
}
