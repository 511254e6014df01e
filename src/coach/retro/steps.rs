//! A proof in words and marks. Men that fail for the same reason share a step.

use super::census::Census;
use super::past::Past;
use super::search::{Proof, Stops};
use crate::chess::rule_sets::STANDARD;
use crate::chess::{Board, Color, Role, Square, Wing};
use crate::coach::phrases::{men, series};
use crate::coach::{Line, Mark, Tone, text};

/// More men than this are named by their squares alone, and get no arrows.
const FEW: usize = 3;
const MAX_ARROWS: usize = 8;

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

pub fn assumed(words: String, color: Color, wing: Wing) -> Vec<Line> {
    vec![Line::new(words, Mark::squares(&castlers(color, wing), Tone::Noted))]
}

pub fn disproof(past: &Past, proof: &Proof, color: Color, wing: Wing) -> Vec<Line> {
    let (side, last, pair) = (text::color(color), text::color(past.last_mover), castlers(color, wing));
    let suppose = text::suppose_castling(side, text::wing(wing), men(&past.board, &pair), last);
    let mut steps = vec![Line::new(suppose, Mark::squares(&pair, Tone::Noted))];
    if proof.men.is_empty() {
        steps.push(Line::new(text::nothing_else_moves(last), Mark::squares(&pair, Tone::Noted)));
    }
    if proof.men.iter().any(|(_, stops)| stops.census) {
        steps.extend(captures_spent(&past.board, past.last_mover));
    }
    for why in [Reason::NoSquare, Reason::Check, Reason::Census, Reason::Earlier] {
        steps.extend(group(past, proof, why));
    }
    steps.push(Line::new(text::so_no_castling(side, text::wing(wing)), Mark::squares(&pair, Tone::Closed)));
    steps
}

fn castlers(color: Color, wing: Wing) -> [Square; 2] {
    [STANDARD.home(color), STANDARD.corner(color, wing)]
}

/// The count, when it leaves no capture to spare.
fn captures_spent(board: &Board, color: Color) -> Option<Line> {
    let (missing, enemy) = (Census::of(board, !color).missing, text::color(!color));
    if missing == 0 {
        return Some(Line::plain(text::nothing_captured(enemy)));
    }
    (Census::of(board, color).pawn_captures == missing).then(|| {
        let pawns = board.squares_of(Role::Pawn.of(color)).map(|pawn| Mark::Square(pawn, Tone::Noted));
        Line::new(text::pawns_took_all(text::color(color), missing as usize, enemy), pawns.collect::<Vec<_>>())
    })
}

fn group(past: &Past, proof: &Proof, why: Reason) -> Option<Line> {
    let (mut squares, mut names) = (Vec::new(), Vec::new());
    let (mut any_check, mut always_checked) = (false, true);
    for &(square, stops) in &proof.men {
        if reason(stops) == why {
            squares.push(square);
            names.push(square.to_string());
            any_check |= stops.check;
            always_checked &= !stops.earlier;
        }
    }
    let mut marks = Mark::squares(&squares, Tone::Closed);
    let who = match squares.len() {
        0 => return None,
        1..=FEW => {
            marks.append(&mut arrows(past, &squares));
            series(&squares.iter().map(|square| men(&past.board, &[*square])).collect::<Vec<_>>(), text::OR)
        }
        _ => text::piece_on_any(series(&names, text::OR)),
    };
    let (side, enemy) = (text::color(past.last_mover), text::color(!past.last_mover));
    let words = match why {
        Reason::NoSquare => text::no_square_to_come_from(who),
        Reason::Check => text::back_into_check(who, enemy, side),
        Reason::Census if any_check => text::too_few_missing_or_check(who, enemy, side),
        Reason::Census => text::too_few_missing(who),
        Reason::Earlier if proof.longest == 1 && always_checked => text::check_from_nowhere(who, side, enemy),
        Reason::Earlier if proof.longest == 1 => text::no_move_before(who, enemy),
        Reason::Earlier => text::soon_stuck(who, proof.longest),
    };
    Some(Line::new(words, marks))
}

/// From each man back to where it might have stood, unless that would clutter the board.
fn arrows(past: &Past, squares: &[Square]) -> Vec<Mark> {
    let mut arrows = Vec::new();
    for &square in squares {
        let Some(role) = past.board.role_at(square) else { continue };
        for take_back in past.take_backs(square, role) {
            let arrow = Mark::Arrow { from: square, elbow: None, to: take_back.step.from, tone: Tone::Closed };
            if arrows.last() != Some(&arrow) {
                arrows.push(arrow);
            }
        }
    }
    if arrows.len() > MAX_ARROWS { Vec::new() } else { arrows }
}
