//! Splits a file into its games or positions.

use super::{detect, pgn, prose};
use castling_rules::explain::ListedGame;
use castling_rules::notation::{Fault, check_size, excerpt, fen};

/// Goes by lines first, so that a damaged game is an entry like any other and costs none of the rest.
pub fn split(raw: &str) -> Result<Vec<ListedGame>, Fault> {
    check_size(raw.len())?;
    let text = detect::clean(raw);
    let (mut parts, mut part) = (Vec::new(), String::new());
    let (mut has_start, mut has_body, mut is_in_comment) = (false, false, false);
    for line in text.split('\n').map(str::trim) {
        // An Event tag ends even a comment that was left open.
        let is_tag = pgn::open_tag(line).is_some_and(|(name, _)| !is_in_comment || name == "Event");
        let is_fen = !is_tag && !is_in_comment && !line.starts_with(['{', ';', '%']) && fen::find(line).is_some();
        if has_start && (is_tag && has_body || is_fen) {
            parts.push(std::mem::take(&mut part));
            (has_start, has_body) = (false, false);
        }
        has_body |= is_fen || !is_tag && !line.is_empty() && (has_start || prose::opens_with_moves(line));
        has_start |= is_tag || has_body;
        is_in_comment = !is_tag && line.chars().rfind(|c| "{}".contains(*c)).map_or(is_in_comment, |c| c == '{');
        part.extend([line, "\n"]);
    }
    parts.push(part);
    let entries: Vec<_> = parts.iter().flat_map(|part| untagged(part)).map(entry).collect();
    if entries.is_empty() { Err(Fault::Empty) } else { Ok(entries) }
}

/// Games with no tags between them are told apart by the reader itself.
fn untagged(mut text: &str) -> Vec<&str> {
    if fen::find(pgn::before_tags(text)).is_some() {
        return vec![text.trim()];
    }
    let mut games = Vec::new();
    while !text.trim().is_empty() {
        // Only the first game can have a heading above tags, and looking for them takes a pass over all the text.
        let moves = if games.is_empty() {
            prose::skip_title(text, &mut Vec::new())
        } else {
            prose::above_moves(text).map_or(text, |(_, moves)| moves)
        };
        let rest = pgn::read(moves, &mut Vec::new()).map_or(0, |(_, rest)| rest.len());
        let (game, rest) =
            text.split_at_checked(text.len() - rest).filter(|(game, _)| !game.is_empty()).unwrap_or((text, ""));
        games.push(game.trim());
        text = rest;
    }
    games
}

fn entry(text: &str) -> ListedGame {
    let tag = |wanted: &str| {
        let value = text.lines().filter_map(pgn::tag).find(|tag| tag.name == wanted)?.value;
        (!value.is_empty() && !value.starts_with('?')).then(|| excerpt(&value))
    };
    let players = [tag("White"), tag("Black")].into_iter().flatten().collect::<Vec<_>>().join(" – ");
    let year = tag("Date").map(|date| date.chars().take(4).collect());
    let parts: Vec<_> = [Some(players), tag("Event"), year].into_iter().flatten().filter(|p| !p.is_empty()).collect();
    let body = text.lines().find(|line| !line.is_empty() && pgn::open_tag(line).is_none()).unwrap_or(text);
    ListedGame { title: if parts.is_empty() { excerpt(body) } else { parts.join(", ") }, text: text.into() }
}
