//! Splits the first game of a PGN text into tags, move numbers, moves, comments and variations.

mod comments;
mod lexer;
mod tags;
mod words;

pub use lexer::read;
pub use tags::{after_tags, before_tags, open_tag, tag};
pub use words::is_word_char;

/// Splits `text` before the first line whose start passes `starts`.
pub fn split_at_line(text: &str, starts: fn(&str) -> bool) -> Option<(&str, &str)> {
    // A line's end is sought only if the line fails, since one line may hold thousands of games.
    let mut rest = text;
    while !starts(rest.trim_start_matches(' ')) {
        rest = rest.split_once('\n')?.1;
    }
    text.split_at_checked(text.len() - rest.len())
}

/// Whether `text` opens with the number of White's first move.
pub fn opens_at_one(text: &str) -> bool {
    // In `1.4s`, the figure is part of a time.
    text.strip_prefix("1.").is_some_and(|rest| !rest.starts_with(|sign: char| sign == '.' || sign.is_ascii_digit()))
}
