//! The problemists' convention: castling is assumed unless the diagram disproves it. docs/problems.md has the method.

mod army;
mod census;
mod ground;
mod inquiry;
mod parity;
mod past;
mod pawn_ways;
mod search;
pub mod story;

pub use census::Census;
pub use past::Past;
pub use search::{Proof as TakeBacks, Stops};

use crate::pace::Job;
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Color, Move, Position, Role, Square, Step, Wing, forward};
use castling_rules::notation::Grant;
use inquiry::{Contradiction, contradiction};
use search::{Outcome, search, search_with};
use std::cell::Cell;

/// The earlier positions whose history one diagram may inquire into for each proof.
const INQUIRIES: usize = 40;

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
    pub excludes: Vec<Exclusion>,
    /// The double step that must have been the last move if the right is kept, and that allows an en passant capture.
    pub en_passant: Option<Step>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Exclusion {
    pub color: Color,
    pub wing: Wing,
    pub proof: Proof,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Proof {
    /// No last move can be taken back.
    TakeBacks(TakeBacks),
    /// The men cannot have come from the start to where they stand.
    History(Box<Contradiction>),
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

/// All in one go. A `Job` does the same work in steps.
pub fn analyse(position: &Position) -> Vec<Finding> {
    Job::new(investigate(position.clone())).finish()
}

/// One finding for each king and rook at home, from the diagram and the turn alone.
pub async fn investigate(position: Position) -> Vec<Finding> {
    let position = &position;
    if !applies_to(position) {
        return Vec::new();
    }
    let (board, past) = (&position.board, Past::of(position));
    let is_at_home = |&(color, wing): &(Color, Wing)| {
        board.has(STANDARD.home(color), Role::King.of(color))
            && board.has(STANDARD.corner(color, wing), Role::Rook.of(color))
    };
    let rights: Vec<_> = RIGHTS.into_iter().filter(is_at_home).collect();
    if rights.is_empty() {
        return Vec::new();
    }
    let prover = Prover::of(&past).await;
    // In most diagrams a game can have kept every right, and one look shows it.
    let keeping_all = rights.iter().fold(past.clone(), |past, (color, wing)| past.keeping(*color, *wing));
    let is_innocent = rights.len() > 1 && prover.disprove(&keeping_all).await == Err(NoProof::NoneFound);
    let mut findings = Vec::new();
    for (color, wing) in rights {
        let keeping = past.keeping(color, wing);
        let proof = if is_innocent { Err(NoProof::NoneFound) } else { prover.disprove(&keeping).await };
        let en_passant = if proof.is_err() { prover.needed_double_step(position, &keeping).await } else { None };
        findings.push(Finding { color, wing, proof, excludes: Vec::new(), en_passant });
    }
    if !is_innocent {
        prover.find_exclusions(&past, &mut findings).await;
    }
    findings
}

/// Whether taking moves back, and no other reasoning, disproves a right. A seed's questions count on the answer, so a
/// stronger prover must add to this search and leave it as it is.
pub fn is_stuck_with_right(position: &Position, color: Color, wing: Wing) -> bool {
    let past = Past::of(position);
    let outcomes = [past.clone(), past.keeping(color, wing)].map(|past| Job::new(search(&past)).finish());
    matches!(outcomes, [Outcome::Possible, Outcome::Impossible(_)])
}

/// Exactly the rights that are assumed.
pub fn grant(findings: &[Finding]) -> Grant {
    let mut position = Position::empty(&STANDARD);
    for Finding { color, wing, excludes, .. } in findings.iter().filter(|finding| !finding.is_disproved()) {
        position.rights.get_mut(*color).set_rook(*wing, Some(STANDARD.corner(*color, *wing)));
        for rival in excludes.iter().filter(|other| other.color != *color) {
            position.rivals.add(*color, *wing, rival.wing);
        }
    }
    Grant { rights: Some((position.rights.white, position.rights.black)), rivals: position.rivals }
}

struct Prover<'a> {
    past: &'a Past,
    /// A diagram with no past at all would "disprove" every right, so it must be seen to have one.
    has_last_moves: Result<(), NoProof>,
    inquiries_left: Cell<usize>,
}

impl<'a> Prover<'a> {
    async fn of(past: &'a Past) -> Self {
        let has_last_moves = if [Color::White, Color::Black].iter().any(|color| past.board.king(*color).is_none()) {
            Err(NoProof::KingMissing)
        } else if !census::adds_up(&past.board) {
            Err(NoProof::NoGame)
        } else {
            match search(past).await {
                Outcome::Possible => Ok(()),
                Outcome::OutOfBudget => Err(NoProof::NoneFound),
                Outcome::Impossible(_) => Err(NoProof::NoGame),
            }
        };
        Self { past, has_last_moves, inquiries_left: Cell::new(INQUIRIES) }
    }

    /// The simplest kind of proof that serves.
    async fn disprove(&self, supposed: &Past) -> Result<Proof, NoProof> {
        self.has_last_moves?;
        if let Outcome::Impossible(take_backs) = search(supposed).await {
            return Ok(Proof::TakeBacks(take_backs));
        }
        if let Some(found) = contradiction(supposed).await {
            return if contradiction(self.past).await.is_some() {
                Err(NoProof::NoGame)
            } else {
                Ok(Proof::History(found.into()))
            };
        }
        let may_have_history = async |past: &Past| self.may_have_history(past).await;
        match search_with(supposed, may_have_history).await {
            Outcome::Impossible(take_backs) => {
                self.inquiries_left.set(INQUIRIES);
                match search_with(self.past, may_have_history).await {
                    Outcome::Impossible(_) => Err(NoProof::NoGame),
                    _ => Ok(Proof::TakeBacks(take_backs)),
                }
            }
            _ => Err(NoProof::NoneFound),
        }
    }

    /// Once the inquiries are used up, any position may.
    async fn may_have_history(&self, past: &Past) -> bool {
        let left = self.inquiries_left.replace(self.inquiries_left.get().saturating_sub(1));
        left == 0 || contradiction(past).await.is_none()
    }

    async fn find_exclusions(&self, past: &Past, mut findings: &mut [Finding]) {
        while let [one, later @ ..] = findings {
            for other in later.iter_mut().filter(|other| one.proof.is_err() && !other.is_disproved()) {
                let keeping_both = past.keeping(one.color, one.wing).keeping(other.color, other.wing);
                if let Ok(proof) = self.disprove(&keeping_both).await {
                    one.excludes.push(Exclusion { color: other.color, wing: other.wing, proof: proof.clone() });
                    other.excludes.push(Exclusion { color: one.color, wing: one.wing, proof });
                }
            }
            findings = later;
        }
    }

    /// A double step that could be answered en passant, and without which the right is gone, but not the diagram.
    async fn needed_double_step(&self, position: &Position, keeping: &Past) -> Option<Step> {
        let (mover, board) = (!position.turn, &position.board);
        let double_step = |to: Square| Step { from: to.offset(0, -2 * forward(mover)), to };
        let can_be_taken = |step: &Step| {
            let mut before = Position { turn: mover, en_passant: None, ..position.clone() };
            let pawn = before.board.set(step.to, None);
            before.board.set(step.from, pawn).is_none()
                && step.from.rank == STANDARD.pawn_rank(mover)
                && before.can_reach(*step)
                && before.after(&Move::Ordinary { step: *step, promotion: None }).en_passant.is_some()
        };
        for step in board.squares_of(Role::Pawn.of(mover)).map(double_step).filter(can_be_taken) {
            if self.disprove(&keeping.without(step)).await.is_ok()
                && matches!(search(&self.past.without(step)).await, Outcome::Possible)
            {
                return Some(step);
            }
        }
        None
    }
}
