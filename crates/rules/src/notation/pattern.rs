//! The shape of one written move, before it is matched against a position.

use super::clean;
use crate::chess::{Square, Wing};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Pattern {
    Pass,
    Castle(Wing),
    Man(ManMove),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct ManMove {
    pub letter: Option<char>,
    pub from_file: Option<i8>,
    pub from_rank: Option<i8>,
    pub to: Square,
    pub promotion: Option<char>,
    /// Where the rook or pawn goes that moves along with the king.
    pub partner: Option<Square>,
    /// The partner was written with the rook's letter.
    pub names_rook: bool,
}

impl ManMove {
    pub fn from(&self) -> Option<Square> {
        Some(Square::new(self.from_file?, self.from_rank?))
    }

    pub fn may_start_on(&self, square: Square) -> bool {
        self.from_file.is_none_or(|file| file == square.file) && self.from_rank.is_none_or(|rank| rank == square.rank)
    }
}

pub fn is_null(word: &str) -> bool {
    ["--", "Z0", "0000", "@@@@", "null", "pass", "<>"].iter().any(|null| null.eq_ignore_ascii_case(word))
}

/// Whether a word opens with a move number and its dot.
pub fn starts_with_number(word: &str) -> bool {
    let (number, rest) = clean::digits(word);
    !number.is_empty() && rest.starts_with(['.', '…'])
}

/// Drops check signs, evaluations and `e.p.`.
pub fn strip_glyphs(word: &str) -> &str {
    let is_glyph = |c| "+#!?=-/.~†‡‼⁇⁈⁉±∓⩲⩱∞□⨀⊙○↑→⇆∆Δ".chars().any(|glyph| glyph == c);
    let bare = word.trim_end_matches(is_glyph);
    ["e.p", "ep", "mate", "ch"]
        .iter()
        .find_map(|tail| bare.strip_suffix(tail))
        .unwrap_or(bare)
        .trim_end_matches(is_glyph)
}

/// `word` has been through `clean::word`.
pub fn parse(word: &str) -> Option<Pattern> {
    if is_null(word) {
        return Some(Pattern::Pass);
    }
    let word = strip_glyphs(word);
    if word.bytes().all(|b| b"Oo0-".contains(&b)) {
        return match word.bytes().filter(|b| *b != b'-').count() {
            2 => Some(Pattern::Castle(Wing::Kingside)),
            3 => Some(Pattern::Castle(Wing::Queenside)),
            _ => None,
        };
    }
    let partner = |text: &str| Square::parse(text.strip_prefix(['R', 'r']).unwrap_or(text));
    let man = match word.split_once('/').and_then(|(king, other)| Some((king, other, partner(other)?))) {
        Some((king, other, to)) => {
            ManMove { partner: Some(to), names_rook: other.starts_with(['R', 'r']), ..man_move(king)? }
        }
        None => man_move(word)?,
    };
    Some(Pattern::Man(man))
}

fn man_move(word: &str) -> Option<ManMove> {
    let mut rest = word.bytes().filter(|b| !b"x:-=/".contains(b)).collect::<Vec<_>>();
    let promotion = rest.pop_if(|b| b.is_ascii_alphabetic()).map(|b| char::from(b.to_ascii_uppercase()));
    let to_rank = pop_rank(&mut rest)?;
    let to = Square::new(pop_file(&mut rest)?, to_rank);
    let from_rank = pop_rank(&mut rest);
    let from_file = pop_file(&mut rest);
    let letter = rest.pop_if(|b| b.is_ascii_uppercase()).map(char::from);
    rest.is_empty().then_some(ManMove { letter, from_file, from_rank, to, promotion, partner: None, names_rook: false })
}

fn pop_file(rest: &mut Vec<u8>) -> Option<i8> {
    let file = Square::parse_file(*rest.last()?)?;
    rest.pop();
    Some(file)
}

fn pop_rank(rest: &mut Vec<u8>) -> Option<i8> {
    let start = rest.len().checked_sub(if rest.ends_with(b"10") { 2 } else { 1 })?;
    let rank = Square::parse_rank(rest.get(start..)?)?;
    rest.truncate(start);
    Some(rank)
}
