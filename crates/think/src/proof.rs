//! What the prover found, in words and marks. Men that fail for the same reason share a step.

use super::clues;
use crate::retro::{self, Census, Exclusion, Finding, NoProof, Past, Proof, Stops, TakeBacks};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Board, Color, Position, Role, Square, Step, Wing};
use castling_rules::explain::facts::{list, men};
use castling_rules::explain::{Error, Mark, Message, Passage, Tone, message};
use serde::Serialize;
use std::collections::BTreeMap;

/// More men than this are named by their squares alone, and get no arrows.
const FEW: usize = 3;
const MAX_ARROWS: usize = 8;

/// The answer of `retro()`.
#[derive(PartialEq, Debug, Serialize)]
pub struct Retro {
    pub rights: Vec<RightReport>,
}

#[derive(PartialEq, Debug, Serialize)]
pub struct RightReport {
    pub right: &'static str,
    pub status: &'static str,
    pub steps: Vec<Passage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excludes: Vec<&'static str>,
    /// The proof for each of `excludes`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub exclusions: BTreeMap<&'static str, Vec<Passage>>,
    /// The square on which an en passant capture is possible whenever this right is kept.
    #[serde(rename = "enPassant", skip_serializing_if = "Option::is_none")]
    pub en_passant: Option<Square>,
}

pub fn report(position: &Position, findings: &[Finding]) -> Retro {
    let letter = |color: Color, wing: Wing| color.fold_wb(wing.fold("K", "Q"), wing.fold("k", "q"));
    let right = |finding: &Finding| RightReport {
        right: letter(finding.color, finding.wing),
        status: if finding.is_disproved() { "disproved" } else { "assumed" },
        steps: steps(position, finding),
        excludes: finding.excludes.iter().map(|other| letter(other.color, other.wing)).collect(),
        exclusions: (finding.excludes.iter())
            .map(|other| (letter(other.color, other.wing), exclusion_steps(position, finding, other)))
            .collect(),
        en_passant: finding.en_passant.and_then(|step| step.from.towards(step.to).next()),
    };
    Retro { rights: findings.iter().map(right).collect() }
}

pub fn check_rules(position: &Position) -> Result<(), Error> {
    match retro::applies_to(position) {
        true => Ok(()),
        false => Err(Error::new("rules-mismatch", message!("proof-needs-standard", rules = position.rules.id))),
    }
}

/// "White's kingside castle".
pub fn right(side: Color, wing: Wing) -> Message {
    message!("castle-of", side, wing)
}

fn pair(side: Color, wing: Wing) -> [Square; 2] {
    [STANDARD.home(side), STANDARD.corner(side, wing)]
}

pub fn steps(position: &Position, finding: &Finding) -> Vec<Passage> {
    let (side, wing, last) = (finding.color, finding.wing, !position.turn);
    let at_pair = |told: Message, tone| told.pointing_at(Mark::squares(&pair(side, wing), tone));
    let men = men(&position.board, &pair(side, wing));
    let (opening, proof) = match &finding.proof {
        Ok(proof @ Proof::TakeBacks(_)) => (message!("proof-suppose", side, wing, men, last), proof),
        Ok(proof @ Proof::History(_)) => (message!("proof-suppose-unmoved", side, wing, men), proof),
        Err(why) => return vec![at_pair(assumed(*why, finding), Tone::Noted).then(en_passant(finding))],
    };
    let conclusion = at_pair(message!("proof-conclusion", side, wing), Tone::Closed);
    [vec![at_pair(opening, Tone::Noted)], reasoning(position, proof, &pair(side, wing)), vec![conclusion]].concat()
}

pub fn exclusion_steps(position: &Position, finding: &Finding, other: &Exclusion) -> Vec<Passage> {
    let mut squares = [pair(finding.color, finding.wing), pair(other.color, other.wing)].concat();
    squares.sort();
    squares.dedup();
    let rights = || list([right(finding.color, finding.wing), right(other.color, other.wing)]);
    let opening = message!("proof-suppose-both", rights = rights()).pointing_at(Mark::squares(&squares, Tone::Noted));
    let take_back =
        matches!(other.proof, Proof::TakeBacks(_)).then(|| message!("proof-take-back", last = !position.turn));
    let conclusion = message!("proof-not-both", rights = rights()).pointing_at(Mark::squares(&squares, Tone::Closed));
    [vec![opening.then(take_back)], reasoning(position, &other.proof, &squares), vec![conclusion]].concat()
}

/// Five steps at most.
fn reasoning(position: &Position, proof: &Proof, unmoved: &[Square]) -> Vec<Passage> {
    let proof = match proof {
        Proof::History(found) => return clues::tell_all(position, &found.clues()),
        Proof::TakeBacks(proof) => proof,
    };
    let (past, last, mut steps) = (Past::of(position), !position.turn, Vec::new());
    if proof.men.is_empty() {
        steps.push(message!("proof-nothing-else-moves", side = last).pointing_at(Mark::squares(unmoved, Tone::Noted)));
    }
    if proof.men.iter().any(|(_, stops)| stops.census) {
        steps.extend(captures_spent(&past.board, last));
    }
    for why in [Reason::NoSquare, Reason::Check, Reason::Census, Reason::Earlier] {
        steps.extend(group(&past, proof, why));
    }
    steps
}

fn assumed(why: NoProof, Finding { excludes, .. }: &Finding) -> Message {
    match why {
        NoProof::KingMissing => message!("assumed-without-king"),
        NoProof::NoGame => message!("assumed-without-game"),
        NoProof::NoneFound if excludes.is_empty() => message!("assumed"),
        NoProof::NoneFound => {
            message!("assumed-but-excludes", others = list(excludes.iter().map(|other| right(other.color, other.wing))))
        }
    }
}

fn en_passant(finding: &Finding) -> Passage {
    let Some(Step { from, to }) = finding.en_passant else { return Passage::default() };
    let arrow = Mark::Arrow { from, elbow: None, to, tone: Tone::Noted };
    message!("assumed-with-en-passant", from, to).pointing_at(vec![arrow])
}

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    NoSquare,
    Check,
    Census,
    Earlier,
}

fn reason(stops: Stops) -> Reason {
    match stops {
        Stops { earlier: true, .. } | Stops { earlier_check: true, .. } => Reason::Earlier,
        Stops { census: true, .. } | Stops { history: true, .. } => Reason::Census,
        Stops { check: true, .. } => Reason::Check,
        _ => Reason::NoSquare,
    }
}

/// The count, when it leaves no capture to spare.
fn captures_spent(board: &Board, side: Color) -> Option<Passage> {
    let (missing, enemy) = (Census::of(board, !side).missing, !side);
    if missing == 0 {
        return Some(message!("proof-nothing-captured", enemy).into());
    }
    (Census::of(board, side).pawn_captures == missing).then(|| {
        let pawns = board.squares_of(Role::Pawn.of(side)).map(|pawn| Mark::Square(pawn, Tone::Noted));
        message!("proof-pawns-took-all", side, count = missing as usize, enemy)
            .pointing_at(pawns.collect())
            .then(message!("proof-no-capture-left"))
    })
}

fn group(past: &Past, proof: &TakeBacks, why: Reason) -> Option<Passage> {
    let members = || proof.men.iter().filter(|(_, stops)| reason(*stops) == why);
    let squares: Vec<_> = members().map(|(square, _)| *square).collect();
    let mut marks = Mark::squares(&squares, Tone::Closed);
    let men = match squares.len() {
        0 => return None,
        1..=FEW => {
            marks.extend(arrows(past, &squares, why));
            men(&past.board, &squares)
        }
        _ => message!("any-man-on", squares = list(squares)).into(),
    };
    let (side, enemy) = (past.last_mover, !past.last_mover);
    let told = match why {
        Reason::NoSquare => message!("proof-no-square", men),
        Reason::Check => message!("proof-back-into-check", men, enemy, side),
        Reason::Census if members().any(|(_, stops)| stops.history) => message!("proof-no-history", men),
        Reason::Census if members().any(|(_, stops)| stops.check) => {
            message!("proof-too-few-missing-or-check", men, enemy, side)
        }
        Reason::Census => message!("proof-too-few-missing", men),
        Reason::Earlier if proof.asked_history => message!("proof-soon-no-history", men, count = proof.longest + 1),
        Reason::Earlier if proof.longest > 1 => message!("proof-soon-stuck", men, count = proof.longest),
        Reason::Earlier if members().any(|(_, stops)| stops.earlier) => message!("proof-no-move-before", men, enemy),
        Reason::Earlier => message!("proof-check-from-nowhere", men, side, enemy),
    };
    Some(told.pointing_at(marks))
}

/// From each man back to where it might have stood, unless that would clutter the board.
fn arrows(past: &Past, squares: &[Square], why: Reason) -> Vec<Mark> {
    // A step that says a move can be taken back must not draw one that the count of men has ruled out.
    let is_meant = |take_back: &_| why != Reason::Earlier || past.is_allowed_by_census(*take_back);
    let mut arrows = Vec::new();
    for &square in squares {
        let Some(role) = past.board.role_at(square) else { continue };
        for take_back in past.take_backs(square, role).into_iter().filter(is_meant) {
            arrows.push(Mark::Arrow { from: square, elbow: None, to: take_back.step.from, tone: Tone::Closed });
        }
    }
    arrows.dedup();
    if arrows.len() > MAX_ARROWS { Vec::new() } else { arrows }
}
