//! Drops the headings and remarks that people paste along with a game.

use super::{dialect, pgn};
use castling_rules::chess::Color;
use castling_rules::notation::{Note, clean, excerpt, pattern};

/// How a caption says that Black is to move, in small letters. White is assumed anyway.
const BLACK_TO_MOVE: &str = "black to move|black to play|black's turn|schwarz am zug|\
    trait aux noirs|noirs jouent|juegan negras|juegan las negras|negras juegan|jogam as pretas|\
    pretas jogam|zwart aan zet|ход черных|ход чёрных|黑先|黑方先|黑方走|الدور للأسود";

/// The side to move, as the words around a bare placement give it.
pub fn side_to_move(words: &str) -> Option<Color> {
    let words = words.to_lowercase().replace('’', "'");
    // These also come in "after Black's move", so they count only as a whole caption.
    let is_caption =
        ["black's move", "black moves", "schwarz zieht"].contains(&words.trim_end_matches([':', '.', ' ', '\n']));
    let is_named = is_caption || BLACK_TO_MOVE.split('|').any(|phrase| words.contains(phrase));
    (is_named && !words.contains("white to ")).then_some(Color::Black)
}

fn first_word(text: &str) -> String {
    clean::word(clean::take_while(text, pgn::is_word_char).0)
}

pub fn opens_with_moves(text: &str) -> bool {
    let text = text.trim_start();
    let word = first_word(text);
    let is_number = !word.is_empty() && clean::digits(&word).1.is_empty();
    text.starts_with(['{', '[', ';', '%']) || pattern::starts_with_number(&word) || is_number || dialect::is_move(&word)
}

fn opens_with_numbered_move(text: &str) -> bool {
    let after_number = || clean::digits(text).1.trim_start_matches(['.', '…', ' ']);
    pattern::starts_with_number(text) && dialect::is_move(&first_word(after_number()))
}

/// Splits a heading from the numbered moves below it.
pub fn above_moves(text: &str) -> Option<(&str, &str)> {
    if opens_with_moves(text) {
        return None;
    }
    let (title, rest) = pgn::split_at_line(text, pattern::starts_with_number)?;
    if pgn::opens_at_one(rest.trim_start()) {
        return Some((title, rest));
    }
    // The moves may have begun in the heading's own line, as in `Opening: 1. e4 e5`.
    let mut splits = (0..title.len()).filter_map(|index| text.split_at_checked(index));
    splits.find(|(label, moves)| label.ends_with(' ') && opens_with_numbered_move(moves)).or(Some((title, rest)))
}

/// Drops a heading above the tags or above the first numbered move.
pub fn skip_title<'a>(text: &'a str, notes: &mut Vec<Note>) -> &'a str {
    let text = text.strip_prefix("PGN:").unwrap_or(text);
    let is_game =
        |title: &str| pgn::read(title, &mut Vec::new()).is_ok_and(|(score, _)| score.moves().all(dialect::is_move));
    let above_tags =
        pgn::split_at_line(text, |line| pgn::open_tag(line).is_some()).filter(|(title, _)| !is_game(title));
    let Some((title, rest)) = above_tags.or_else(|| above_moves(text)) else { return text };
    // A comment that runs on into the moves is no heading.
    if title.trim().is_empty() || title.contains('{') && !title.contains('}') {
        return text;
    }
    notes.push(Note::Skipped(excerpt(title)));
    rest
}

/// Drops what follows a FEN unless it is moves: EPD operations, or a remark.
pub fn skip_remark<'a>(text: &'a str, notes: &mut Vec<Note>) -> &'a str {
    let text = skip_title(text, notes);
    if opens_with_moves(text) || text.trim().is_empty() {
        return text;
    }
    notes.push(Note::Skipped(excerpt(text)));
    ""
}
