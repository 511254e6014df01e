//! Where a comment ends, when braces and semicolons are not used as PGN says.

use super::words;

/// Splits the text after an opening brace into the comment and the rest. `number` is the last move number so far.
pub fn in_braces(text: &str, number: Option<u32>) -> Option<(&str, &str)> {
    let (mut inside, mut rest) = text.split_once('}')?;
    let Some((swallowed, _)) = inside.rsplit_once('{') else { return Some((inside, rest)) };
    // PGN takes a second opening brace for plain text, but people also close it.
    let mut open = inside.matches('{').count();
    while open > 0
        && let Some((more, after)) = rest.split_once('}').filter(|(more, _)| !more.contains('{'))
    {
        (inside, rest, open) = (text.get(..inside.len() + 1 + more.len())?, after, open - 1);
    }
    // Moves before the second brace, which the numbers after the comment count in, mean that a brace is missing.
    let goes_on = || words::next_number(rest).is_some_and(|next| next <= number.unwrap_or(0).saturating_add(1));
    (open == 0 || !words::has_numbered_move(swallowed) || goes_on()).then_some((inside, rest))
}

/// Whether the text after a semicolon goes on with the game, as in a newspaper's `1. e4, e5; 2. Nf3, Nc6`.
pub fn is_next_move(text: &str, number: Option<u32>) -> bool {
    let Some(next) = number.and_then(|number| number.checked_add(1)) else { return false };
    let (part, rest) =
        text.split_at_checked(text.find([';', '\n', '{', '(']).unwrap_or(text.len())).unwrap_or_default();
    let is_repeated = || rest.starts_with('\n') && words::next_number(rest) == Some(next);
    // A comment with a brace in it can be written in no other way.
    let has_brace = rest.lines().next().is_some_and(|line| line.contains(['{', '}']));
    !has_brace && words::leading_number(part.trim_start()) == Some(next) && words::are_all_moves(part) && !is_repeated()
}
