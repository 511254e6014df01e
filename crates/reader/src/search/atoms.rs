//! Cuts a text into move numbers, moves and everything else. Where the cuts lie may be in doubt, so there are several ways.

use crate::dialect;
use castling_rules::chess::Square;
use castling_rules::notation::{clean, is_result, pattern};

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// With the count of its dots.
    Number(u32, usize),
    /// They stand for White's move.
    Dots,
    Move(String),
    Other(String),
}

pub struct Atom {
    pub kind: Kind,
    /// How many brackets are open around it.
    pub depth: usize,
}

pub fn each_way(text: &str) -> [Vec<Atom>; 3] {
    [by_words(text), cut(&with_squares_joined(text), whole_word), cut(text, glued_word)]
}

pub fn by_words(text: &str) -> Vec<Atom> {
    cut(text, whole_word)
}

fn cut(text: &str, read: fn(&str) -> Vec<Kind>) -> Vec<Atom> {
    let is_gap = |sign: char| sign.is_whitespace() || clean::is_quote(sign) || "|│,;،、。*_<>()[]{}".contains(sign);
    let (mut atoms, mut depth) = (Vec::new(), 0_usize);
    for part in text.split_inclusive(is_gap) {
        let word = clean::signs(part.trim_end_matches(is_gap));
        atoms.extend(read(&word).into_iter().map(|kind| Atom { kind, depth }));
        depth = match part.chars().next_back() {
            Some('(' | '[' | '{') => depth + 1,
            Some(')' | ']' | '}') => depth.saturating_sub(1),
            _ => depth,
        };
    }
    atoms
}

/// Not the words that a game may have for a move, and a sentence for something else, such as "pass".
fn is_move(word: &str) -> bool {
    let has_shape =
        word.contains(|sign: char| sign.is_ascii_digit() || sign == '-') || word.contains(char::is_uppercase);
    has_shape
        && !word.starts_with(|sign| matches!(sign, '1'..='9'))
        && !pattern::is_null(word)
        && dialect::is_move(word)
}

fn whole_word(word: &str) -> Vec<Kind> {
    let (digits, after) = clean::digits(word);
    let rest = after.trim_start_matches('.');
    let (dots, bare) = (after.len() - rest.len(), rest.trim_end_matches(['.', ':', '؟']));
    let written = is_move(bare).then(|| Kind::Move(bare.into()));
    match (digits.parse(), word.rsplit_once(':')) {
        _ if word.is_empty() => Vec::new(),
        _ if is_move(word) => vec![Kind::Move(word.trim_end_matches('.').into())],
        (Ok(number @ 1..), _) if !is_result(word) && (bare.is_empty() || written.is_some()) => {
            [Kind::Number(number, dots)].into_iter().chain(written).collect()
        }
        _ if digits.is_empty() && dots > 1 && (bare.is_empty() || written.is_some()) => {
            [Kind::Dots].into_iter().chain(written).collect()
        }
        _ if digits.is_empty() && written.is_some() => written.into_iter().collect(),
        (_, Some((label, rest))) if pattern::starts_with_number(rest) => {
            [Kind::Other(label.into())].into_iter().chain(whole_word(rest)).collect()
        }
        _ if digits.is_empty() || dots == 0 || bare.starts_with(|sign: char| sign.is_ascii_digit()) => {
            vec![Kind::Other(word.into())]
        }
        _ => vec![Kind::Number(digits.parse().unwrap_or(0), dots), Kind::Other(bare.into())],
    }
}

/// `1e4e52Nf3`, as a list of moves comes out of a web page. Each move is as short as it can be.
fn glued_word(mut word: &str) -> Vec<Kind> {
    const LONGEST: usize = 8;
    let mut kinds = Vec::new();
    while let Some(first) = word.chars().next() {
        let castle = ["O-O-O", "0-0-0", "O-O", "0-0"].into_iter().find(|castle| word.starts_with(castle));
        let starts = word.char_indices().take(LONGEST).filter_map(|(at, sign)| word.get(..at + sign.len_utf8()));
        let shortest = || starts.clone().find(|it| it.ends_with(|sign: char| sign.is_ascii_digit()) && is_move(it));
        if let Some(written) = castle.or_else(shortest) {
            let rest = word.get(written.len()..).unwrap_or_default();
            let promotion = rest.strip_prefix('=').and_then(|it| it.chars().next()).map(|it| format!("={it}"));
            let promotion = promotion.unwrap_or_default();
            word = rest.get(promotion.len()..).unwrap_or_default().trim_start_matches(['+', '#', '!', '?']);
            kinds.push(Kind::Move(format!("{written}{promotion}")));
        } else if first.is_ascii_digit() {
            let (digits, after) = clean::digits(word);
            word = after.trim_start_matches('.');
            kinds.push(Kind::Number(digits.parse().unwrap_or(0), after.len() - word.len()));
        } else {
            word = word.get(first.len_utf8()..).unwrap_or_default();
            match kinds.last_mut() {
                Some(Kind::Other(junk)) => junk.push(first),
                _ => kinds.push(Kind::Other(first.into())),
            }
        }
    }
    kinds
}

/// `Ng1 - f3` is one move, though `e4 - e5` may be two.
fn with_squares_joined(text: &str) -> String {
    let is_square = |word: &str| Square::parse(word.get(..2).unwrap_or_default()).is_some();
    [" - ", " – ", " x ", " : "].iter().fold(text.into(), |text, joint| {
        let mut parts = text.split(joint);
        let first = parts.next().unwrap_or_default().to_string();
        parts.fold(first, |text, part| text + if is_square(part) { joint.trim() } else { joint } + part)
    })
}
