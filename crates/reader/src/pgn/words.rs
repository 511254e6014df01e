//! The words of movetext: numbers, results, and moves that were written in several pieces.

use crate::{descriptive, dialect};
use castling_rules::notation::pattern::{self, Pattern};
use castling_rules::notation::{clean, is_result};

/// How far ahead a doubt is looked into, so that many doubts do not make a long text slow.
const LOOK_AHEAD: usize = 200;
const CHECK_WORDS: [&str; 8] = ["+", "++", "#", "†", "ch", "ch.", "check", "mate"];
const WING_WORDS: [&str; 8] = ["K", "Q", "KR", "QR", "K-side", "Q-side", "kingside", "queenside"];

pub fn is_word_char(c: char) -> bool {
    !matches!(c, ' ' | '\n' | ',' | ';' | '{' | '}' | '(' | ')' | '[' | ']' | '$')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word_char(c)).filter(|word| !word.is_empty())
}

fn next_word(text: &str) -> (String, &str) {
    let (word, rest) = clean::take_while(text.trim_start_matches([' ', '\n']), is_word_char);
    (clean::signs(word), rest)
}

pub fn leading_number(word: &str) -> Option<u32> {
    pattern::starts_with_number(word).then(|| clean::digits(word).0.parse().ok())?
}

pub fn next_number(text: &str) -> Option<u32> {
    words(text).take(LOOK_AHEAD).find_map(leading_number)
}

fn without_number(word: &str) -> &str {
    if pattern::starts_with_number(word) { clean::digits(word).1.trim_start_matches(['.', '…']) } else { word }
}

pub fn has_numbered_move(text: &str) -> bool {
    let is_numbered_move = |(word, next): (&str, &str)| {
        let written = Some(without_number(word)).filter(|it| !it.is_empty()).unwrap_or(next);
        pattern::starts_with_number(word) && dialect::is_move(written)
    };
    words(text).zip(words(text).skip(1).chain([""])).any(is_numbered_move)
}

pub fn are_all_moves(text: &str) -> bool {
    words(text).map(without_number).all(|word| is_filler(word) || is_result(word) || dialect::is_move(word))
}

pub fn says_check(word: &str) -> bool {
    CHECK_WORDS.contains(&word.trim_end_matches(['!', '?']))
}

/// Signs, and the words that old books put after a move.
pub fn is_filler(word: &str) -> bool {
    // A lone dash may be a null move or a missing one, so it is left for the move reader to refuse.
    let bare = pattern::strip_glyphs(word);
    ["", "dis", "dbl", "check", "Resigns", "resigns", "White", "Black"].contains(&bare)
        && word != "-"
        && !pattern::is_null(word)
}

/// The whole move that starts with `first`, and the text after it.
pub fn gather<'a>(first: &str, rest: &'a str) -> (String, &'a str) {
    let (word, rest) = if dialect::is_move(first) { (first.into(), rest) } else { join(first, rest) };
    let (next, after) = next_word(rest);
    let names_wing = word.eq_ignore_ascii_case("castles") && WING_WORDS.contains(&next.trim_end_matches('.'));
    let lacks_rank = || !dialect::is_move(&word) && next.starts_with("sq");
    if names_wing || lacks_rank() {
        return (word + &next, after);
    }
    with_bracket(&word, rest).unwrap_or((word, rest))
}

/// `N f3`, `N x e5` and `P - K4`: the longest run of pieces that is one move.
fn join<'a>(first: &str, mut rest: &'a str) -> (String, &'a str) {
    let is_joint = |sign| matches!(sign, '-' | 'x' | ':');
    let (mut word, mut best) = (first.to_string(), (first.to_string(), rest));
    for index in 0..4 {
        let (next, after) = next_word(rest);
        let next = if next == "to" { "-".into() } else { next };
        let is_rank =
            index > 0 && next.len() == 1 && !dialect::is_move(&word) && dialect::is_move(&(word.clone() + &next));
        let is_letter = index == 0 && first.chars().count() <= 2 && !first.starts_with(char::is_lowercase);
        if next.is_empty()
            || !(is_letter || is_rank || word.ends_with(is_joint) || next.starts_with(is_joint) && next != "--")
        {
            break;
        }
        (word, rest) = (word + &next, after);
        if !word.ends_with(is_joint) && dialect::is_move(&word) {
            best = (word.clone(), rest);
        }
    }
    best
}

/// Brackets that finish a move and open no variation: `b8(N)`, `O-O (Kh1, Rf1)` and `R(1)-Q1`.
fn with_bracket<'a>(word: &str, rest: &'a str) -> Option<(String, &'a str)> {
    const LONGEST: usize = 16;
    let opened = rest.trim_start_matches(' ').strip_prefix('(')?;
    let (inside, after) = opened.split_at_checked(opened.bytes().take(LONGEST).position(|sign| sign == b')')?)?;
    let (tail, after) = clean::take_while(after.get(1..)?, is_word_char);
    let whole = match pattern::parse(&clean::word(word)) {
        Some(Pattern::Castle(_)) => landing(inside)?,
        Some(Pattern::Man(man)) if man.letter.is_none() && [0, 7, 9].contains(&man.to.rank) => {
            let is_letter =
                inside.chars().count() == 1 && inside.starts_with(|c: char| !c.is_ascii() || c.is_uppercase());
            is_letter.then(|| format!("{}={inside}", pattern::strip_glyphs(word)))?
        }
        _ => {
            let whole = format!("{word}({inside})");
            let is_short = (1..=4).contains(&inside.len()) && !dialect::is_move(inside);
            (is_short && descriptive::parse(&(whole.clone() + &clean::signs(tail))).is_some()).then_some(whole)?
        }
    };
    let whole = whole + &clean::signs(tail);
    // `R(1)xR(Q1)` has two.
    let may_go_on = !tail.is_empty() && whole.matches('(').count() == 1;
    may_go_on.then(|| with_bracket(&whole, after)).flatten().or(Some((whole, after)))
}

/// `Kh1/Rf1`, from the two squares on which a free castle ends.
fn landing(inside: &str) -> Option<String> {
    let parts: Vec<_> = inside.split([',', ' ', '/', ';']).filter(|part| !["", "and", "&"].contains(part)).collect();
    let [one, other] = parts.as_slice() else { return None };
    let is_man_on_square = |part: &str| dialect::is_move(part) && !part.starts_with(char::is_lowercase);
    let rank = one.chars().next_back().filter(char::is_ascii_digit)?;
    let is_rook_first = clean::word(one).starts_with('R') && clean::word(other).starts_with('K');
    let (king, rook) = if is_rook_first { (other, one) } else { (one, other) };
    let names_king = clean::word(king).starts_with(['K', 'К']) || king.starts_with('R') && rook.starts_with('T');
    (names_king && is_man_on_square(king) && is_man_on_square(rook) && other.ends_with(rank) && "018".contains(rank))
        .then(|| format!("{king}/{rook}"))
}
