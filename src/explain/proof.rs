//! What the prover found, in words and marks. Men that fail for the same reason share a step.

use super::facts::{list, men};
use super::{Error, Mark, Message, Passage, Tone, message, report};
use crate::chess::rule_sets::STANDARD;
use crate::chess::{Board, Color, Position, Role, Square, Wing};
use crate::notation::Source;
use crate::think::retro::{self, Census, Finding, NoProof, Past, Proof, Stops};
use serde::Serialize;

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
}

pub fn report(source: &Source) -> Result<Retro, Error> {
    let game = report::whole_game(source, 0)?.game;
    let position = game.end();
    check_rules(position)?;
    let letter = |&(color, wing): &(Color, Wing)| color.fold_wb(wing.fold("K", "Q"), wing.fold("k", "q"));
    let right = |finding: &Finding| RightReport {
        right: letter(&(finding.color, finding.wing)),
        status: if finding.is_disproved() { "disproved" } else { "assumed" },
        steps: steps(position, finding),
        excludes: finding.excludes.iter().map(letter).collect(),
    };
    Ok(Retro { rights: retro::analyse(position).iter().map(right).collect() })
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

pub fn steps(position: &Position, finding: &Finding) -> Vec<Passage> {
    let Finding { color: side, wing, ref proof, ref excludes } = *finding;
    let pair = [STANDARD.home(side), STANDARD.corner(side, wing)];
    let at_pair = |told: Message, tone| told.pointing_at(Mark::squares(&pair, tone));
    let proof = match proof {
        Ok(proof) => proof,
        Err(why) => return vec![at_pair(assumed(*why, excludes), Tone::Noted)],
    };
    let (past, last) = (Past::of(position), !position.turn);
    let mut steps =
        vec![at_pair(message!("proof-suppose", side, wing, men = men(&past.board, &pair), last), Tone::Noted)];
    if proof.men.is_empty() {
        steps.push(at_pair(message!("proof-nothing-else-moves", side = last), Tone::Noted));
    }
    if proof.men.iter().any(|(_, stops)| stops.census) {
        steps.extend(captures_spent(&past.board, last));
    }
    for why in [Reason::NoSquare, Reason::Check, Reason::Census, Reason::Earlier] {
        steps.extend(group(&past, proof, why));
    }
    steps.push(at_pair(message!("proof-conclusion", side, wing), Tone::Closed));
    steps
}

fn assumed(why: NoProof, excludes: &[(Color, Wing)]) -> Message {
    match why {
        NoProof::KingMissing => message!("assumed-without-king"),
        NoProof::NoGame => message!("assumed-without-game"),
        NoProof::NoneFound if excludes.is_empty() => message!("assumed"),
        NoProof::NoneFound => {
            message!("assumed-but-excludes", others = list(excludes.iter().map(|&(side, wing)| right(side, wing))))
        }
    }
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
        Stops { census: true, .. } => Reason::Census,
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
        message!("proof-pawns-took-all", side, count = missing as usize, enemy).pointing_at(pawns.collect())
    })
}

fn group(past: &Past, proof: &Proof, why: Reason) -> Option<Passage> {
    let members = || proof.men.iter().filter(|(_, stops)| reason(*stops) == why);
    let squares: Vec<_> = members().map(|(square, _)| *square).collect();
    let mut marks = Mark::squares(&squares, Tone::Closed);
    let men = match squares.len() {
        0 => return None,
        1..=FEW => {
            marks.extend(arrows(past, &squares));
            men(&past.board, &squares)
        }
        _ => message!("any-man-on", squares = list(squares)).into(),
    };
    let (side, enemy) = (past.last_mover, !past.last_mover);
    let told = match why {
        Reason::NoSquare => message!("proof-no-square", men),
        Reason::Check => message!("proof-back-into-check", men, enemy, side),
        Reason::Census if members().any(|(_, stops)| stops.check) => {
            message!("proof-too-few-missing-or-check", men, enemy, side)
        }
        Reason::Census => message!("proof-too-few-missing", men),
        Reason::Earlier if proof.longest > 1 => message!("proof-soon-stuck", men, count = proof.longest),
        Reason::Earlier if members().any(|(_, stops)| stops.earlier) => message!("proof-no-move-before", men, enemy),
        Reason::Earlier => message!("proof-check-from-nowhere", men, side, enemy),
    };
    Some(told.pointing_at(marks))
}

/// From each man back to where it might have stood, unless that would clutter the board.
fn arrows(past: &Past, squares: &[Square]) -> Vec<Mark> {
    let mut arrows = Vec::new();
    for &square in squares {
        let Some(role) = past.board.role_at(square) else { continue };
        for take_back in past.take_backs(square, role) {
            arrows.push(Mark::Arrow { from: square, elbow: None, to: take_back.step.from, tone: Tone::Closed });
        }
    }
    arrows.dedup();
    if arrows.len() > MAX_ARROWS { Vec::new() } else { arrows }
}
