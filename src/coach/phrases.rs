//! The parts that many sentences share.

use super::text;
use crate::chess::{Board, Color, Position, Role, Square};

/// The side to move is spoken to; any other side is spoken about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    You,
    About,
}

impl Voice {
    pub fn whose(self, color: Color) -> String {
        match self {
            Self::You => text::YOUR.into(),
            Self::About => text::owned_by(text::color(color)),
        }
    }
}

/// Gives a clause its capital and its full stop.
pub fn sentence(clause: &str) -> String {
    let mut sentence = format!("{clause}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// Joins the sentences that are not empty.
pub fn sentences(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// "a, b and c", with `last` as the final joining word.
pub fn series(items: &[String], last: &str) -> String {
    match items {
        [first @ .., item] if !first.is_empty() => format!("{} {last} {item}", first.join(", ")),
        _ => items.join(""),
    }
}

/// "the bishop on c4 and the knight on e3".
pub fn men(board: &Board, squares: &[Square]) -> String {
    let name = |square: &Square| Some(text::man_on(text::role(board.role_at(*square)?), square));
    series(&squares.iter().filter_map(name).collect::<Vec<_>>(), text::AND)
}

/// "White: king e1; rook a1, h1. Black: king e8.", so that a blind pupil need not walk all the squares.
pub fn placement(Position { rules, board, .. }: &Position) -> String {
    let army = |color| {
        let group = |(_, role): &(char, Role)| {
            let squares =
                board.squares_of(role.of(color)).map(|square| square.to_string()).collect::<Vec<_>>().join(", ");
            (!squares.is_empty()).then(|| format!("{} {squares}", text::role(*role)))
        };
        text::has_men(text::color(color), rules.army.iter().filter_map(group).collect::<Vec<_>>().join("; "))
    };
    sentences(&[&army(Color::White), &army(Color::Black)])
}
