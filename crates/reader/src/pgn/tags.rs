//! Tags, such as `[White "Morphy"]`.

use super::{split_at_line, words};
use castling_rules::notation::clean;

pub struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    pub rest: &'a str,
    /// It has both its quotes, and its bracket.
    pub is_whole: bool,
}

fn name(text: &str) -> Option<(&str, &str)> {
    let (name, rest) =
        clean::take_while(text.strip_prefix('[')?.trim_start(), |c| c.is_ascii_alphanumeric() || c == '_');
    (!name.is_empty()).then(|| (name, rest.trim_start_matches(' ')))
}

/// The name and the rest of the tag that `text` starts with.
pub fn open_tag(text: &str) -> Option<(&str, &str)> {
    name(text).filter(|(_, rest)| rest.starts_with(clean::is_quote))
}

/// The tag that `text` starts with. `None` if it is not closed, and may have swallowed moves.
pub fn tag(text: &str) -> Option<Tag<'_>> {
    let (name, from_value) = name(text).filter(|(name, _)| name.starts_with(|c: char| c.is_ascii_alphabetic()))?;
    // The value ends at a quote and a bracket, so that it may hold either alone.
    let mut previous = ' ';
    let ends = |&(index, c): &(usize, char)| {
        let precedes_tag = || from_value.get(index + 1..).and_then(|rest| open_tag(rest.trim_start())).is_some();
        let is_end = c == '\n' || c == ']' && (clean::is_quote(previous) || precedes_tag());
        previous = if c == ' ' { previous } else { c };
        is_end
    };
    let end = standard_end(from_value).or_else(|| Some(from_value.char_indices().find(ends)?.0));
    let end = end.unwrap_or(from_value.len());
    let (line, after) = from_value.split_at_checked(end)?;
    let (value, rest) = match (after.strip_prefix(']'), line.rfind(']')) {
        (Some(rest), _) => (line, rest),
        (None, Some(bracket)) => (line.get(..bracket)?, from_value.get(bracket + 1..)?),
        (None, None) if words::has_numbered_move(line) => return None,
        (None, None) => (line, after),
    };
    let opened = value.trim().strip_prefix(clean::is_quote);
    let closed = opened.and_then(|value| value.strip_suffix(clean::is_quote));
    let value = closed.or(opened).unwrap_or(value).trim().replace("\\\"", "\"").replace("\\\\", "\\");
    Some(Tag { name, value, rest, is_whole: closed.is_some() && after.starts_with(']') })
}

/// Where the bracket stands, after a value that is quoted and escaped as the standard has it.
fn standard_end(from_value: &str) -> Option<usize> {
    let mut is_escaped = false;
    let stops = |sign| {
        let stops = sign == '\n' || sign == '"' && !is_escaped;
        is_escaped = sign == '\\' && !is_escaped;
        stops
    };
    let quote = from_value.strip_prefix('"')?.find(stops)? + 1;
    from_value.get(quote..)?.starts_with("\"]").then_some(quote + 1)
}

pub fn before_tags(text: &str) -> &str {
    split_at_line(text, |line| open_tag(line).is_some()).map_or(text, |(before, _)| before)
}

/// What a line has after the whole tags that it starts with.
pub fn after_tags(mut line: &str) -> &str {
    while let Some(tag) = tag(line.trim_start()).filter(|tag| tag.is_whole) {
        line = tag.rest;
    }
    line
}
