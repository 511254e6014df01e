//! Finds the codes and hand-ins in a line, and those that were meant as one.

use crate::classroom::hand_in::HandIn;
use crate::quiz::result_code::{Misread, ResultCode};

#[derive(Clone, PartialEq, Debug)]
pub enum Code {
    Short(ResultCode),
    Whole(HandIn),
    Mistyped(String),
    Newer,
}

/// Each code of a line with the text before it, and the text after the last.
pub fn split(line: &str) -> (Vec<(&str, Code)>, &str) {
    let (mut codes, mut rest) = (Vec::new(), line);
    while let Some((before, code, after)) = word_starts(rest).find_map(|(before, here)| {
        let (code, after) = code_at(here).filter(|_| !before.ends_with(['@', '/']))?;
        Some((before, code, after))
    }) {
        codes.push((before, code));
        rest = after;
    }
    (codes, rest)
}

/// Mail folds a long hand-in over several lines.
pub fn unfolded(text: &str) -> String {
    let (mut whole, mut rest) = (String::new(), text);
    while let Some((before, hand_in, after)) = word_starts(rest).find_map(|(before, here)| {
        let (read, after) = HandIn::read(here)?;
        Some((before, read.ok()?, after))
    }) {
        whole.extend([before, &hand_in.write()]);
        rest = after;
    }
    whole + rest
}

fn word_starts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts = text.char_indices().filter(|(_, sign)| sign.is_ascii_alphanumeric());
    let splits = starts.filter_map(|(index, _)| text.split_at_checked(index));
    splits.filter(|(before, _)| !before.ends_with(|sign: char| sign.is_ascii_alphanumeric()))
}

fn code_at(text: &str) -> Option<(Code, &str)> {
    let (read, after) = match HandIn::read(text) {
        Some((read, after)) => (read.map(Code::Whole), after),
        None => match ResultCode::read(text) {
            (Err(Misread::Mistyped), _) => (Err(Misread::Mistyped), after_look_alike(text)?),
            (read, after) => (read.map(Code::Short), after),
        },
    };
    let code = read.unwrap_or_else(|why| match why {
        Misread::NewerVersion => Code::Newer,
        Misread::Mistyped => Code::Mistyped(text.strip_suffix(after).unwrap_or(text).into()),
    });
    Some((code, after))
}

/// The text after a run of groups that has figures and letters as only a code does.
fn after_look_alike(text: &str) -> Option<&str> {
    const MOST_GROUPS: usize = 5;
    let is_dash = |sign| "-‐‑–—".contains(sign);
    let (mut groups, mut rest) = (Vec::new(), text);
    while groups.len() < MOST_GROUPS {
        let start = if groups.is_empty() { Some(rest) } else { rest.strip_prefix(|sign| is_dash(sign) || sign == ' ') };
        let Some(start) = start else { break };
        let after = start.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric());
        let group = start.strip_suffix(after).unwrap_or_default();
        let is_word = !group.bytes().any(|it| it.is_ascii_digit()) && group.bytes().any(|it| it.is_ascii_lowercase());
        let is_complete = groups.iter().map(|it: &&str| it.len()).sum::<usize>() >= 14;
        if group.is_empty() || !rest.starts_with(is_dash) && (is_word || is_complete) {
            break;
        }
        groups.push(group);
        rest = after;
    }
    let (signs, first) = (groups.concat(), groups.first()?);
    let has_letter = |text: &str| text.bytes().any(|sign| sign.is_ascii_alphabetic());
    let is_dashed = text.strip_prefix(first).is_some_and(|after| after.starts_with(is_dash));
    let starts_like_one = first.len() >= 3 && (is_dashed || first.starts_with(|sign: char| sign.is_ascii_digit()));
    let is_date = groups.get(1).is_some_and(|second| second.len() <= 2) && !has_letter(first);
    let is_long = signs.len() >= 12 || is_dashed && first.len() == 4 && signs.len() >= 6;
    let has_figures = signs.bytes().filter(u8::is_ascii_digit).count() >= 3;
    (starts_like_one && is_long && has_figures && has_letter(&signs) && !is_date && !rest.starts_with('@'))
        .then_some(rest)
}
