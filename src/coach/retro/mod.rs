//! The problemists' convention: castling is assumed unless taking moves back disproves it.

mod census;
mod past;
mod search;
mod steps;

use super::phrases::series;
use super::report::whole_game;
use super::{Error, Json, Line, object, text};
use crate::chess::rule_sets::STANDARD;
use crate::chess::{Color, Position, Role, Wing};
use crate::notation::Source;
use past::Past;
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
    pub disproved: bool,
    pub steps: Vec<Line>,
    /// The assumed rights that no game can have kept together with this one.
    pub excludes: Vec<(Color, Wing)>,
}

/// One finding for each king and rook at home, from the diagram and the turn alone.
pub fn analyse(position: &Position) -> Vec<Finding> {
    let mut findings = Vec::new();
    if check_rules(position).is_err() {
        return findings;
    }
    let (board, past) = (&position.board, Past::new(position.board.clone(), !position.turn));
    let obstacle = why_no_proof(&past);
    for (color, wing) in RIGHTS {
        if !board.has(STANDARD.home(color), Role::King.of(color))
            || !board.has(STANDARD.corner(color, wing), Role::Rook.of(color))
        {
            continue;
        }
        let (disproved, steps) = if obstacle.is_none()
            && let Outcome::Impossible(proof) = search(&past.keeping(color, wing))
        {
            (true, steps::disproof(&past, &proof, color, wing))
        } else {
            (false, steps::assumed(obstacle.unwrap_or(text::NO_PROOF).into(), color, wing))
        };
        findings.push(Finding { color, wing, disproved, steps, excludes: Vec::new() });
    }
    if obstacle.is_none() {
        find_exclusions(&past, &mut findings);
    }
    findings
}

/// Whether taking moves back, and no other reasoning, disproves a right. A seed's questions count on the answer, so a
/// stronger prover must add to this search and leave it as it is.
pub fn is_stuck_with_right(position: &Position, color: Color, wing: Wing) -> bool {
    let past = Past::new(position.board.clone(), !position.turn);
    matches!((search(&past), search(&past.keeping(color, wing))), (Outcome::Possible, Outcome::Impossible(_)))
}

pub fn check_rules(position: &Position) -> Result<(), Error> {
    match *position.rules == STANDARD {
        true => Ok(()),
        false => Err(Error::new("rules-mismatch", text::retro_needs_standard(position.rules.id))),
    }
}

/// Gives the position exactly the rights that are assumed.
pub fn impose(position: &mut Position) -> Vec<Finding> {
    let findings = analyse(position);
    position.rights = Default::default();
    for Finding { color, wing, .. } in findings.iter().filter(|finding| !finding.disproved) {
        position.rights.get_mut(*color).set_rook(*wing, Some(STANDARD.corner(*color, *wing)));
    }
    findings
}

/// A diagram with no past at all would "disprove" every right, so it must be seen to have one.
fn why_no_proof(past: &Past) -> Option<&'static str> {
    if past.board.king(Color::White).is_none() || past.board.king(Color::Black).is_none() {
        return Some(text::NO_PROOF_WITHOUT_KING);
    }
    if !census::adds_up(&past.board) {
        return Some(text::NO_PROOF_WITHOUT_GAME);
    }
    match search(past) {
        Outcome::Possible => None,
        Outcome::OutOfBudget => Some(text::NO_PROOF),
        Outcome::Impossible(_) => Some(text::NO_PROOF_WITHOUT_GAME),
    }
}

fn find_exclusions(past: &Past, mut findings: &mut [Finding]) {
    while let [one, later @ ..] = findings {
        for other in later.iter_mut() {
            let both = past.keeping(one.color, one.wing).keeping(other.color, other.wing);
            if !one.disproved && !other.disproved && matches!(search(&both), Outcome::Impossible(_)) {
                one.excludes.push((other.color, other.wing));
                other.excludes.push((one.color, one.wing));
            }
        }
        if !one.excludes.is_empty() {
            let name = |&(color, wing): &(Color, Wing)| text::whose_castle(text::color(color), text::wing(wing));
            let others = series(&one.excludes.iter().map(name).collect::<Vec<_>>(), text::AND);
            one.steps = steps::assumed(text::no_proof_but_excludes(others), one.color, one.wing);
        }
        findings = later;
    }
}

/// The answer of `retro()`.
pub fn report(source: &Source) -> Result<Json, Error> {
    let game = whole_game(source, 0)?.game;
    let position = game.end();
    check_rules(position)?;
    Ok(object! { "rights": Json::list(analyse(position).iter().map(entry)) })
}

fn entry(finding: &Finding) -> Json {
    let excludes = &finding.excludes;
    object! {
        "right": letter(&(finding.color, finding.wing)),
        "status": if finding.disproved { "disproved" } else { "assumed" },
        "steps": Json::list(finding.steps.iter().map(|step| step.text.as_str()));
        "excludes": (!excludes.is_empty()).then(|| Json::list(excludes.iter().map(letter)))
    }
}

fn letter((color, wing): &(Color, Wing)) -> &'static str {
    color.fold_wb(wing.fold("K", "Q"), wing.fold("k", "q"))
}
