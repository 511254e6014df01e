//! Finds out what kind of text was pasted, and takes it apart.

use super::{link, markup, pgn, prose};
use castling_rules::chess::Setup;
use castling_rules::notation::{Context, Fault, Kind, Note, Score, clean, excerpt, fen, shuffled_start};

/// A position or a game, without what the places that it came through have added.
pub fn clean(raw: &str) -> String {
    markup::strip(clean::text(raw))
}

/// `text` has been through `clean`.
pub fn read(text: &str, context: &mut Context) -> Result<Score, Fault> {
    let Some(link) = link::read(text)? else { return read_unlinked(text, context) };
    let mut score = read_unlinked(link.text.trim(), context)?;
    score.variant = link.variant.or(score.variant);
    score.header.opening_ply = link.ply;
    score.header.tags.splice(..0, link.orientation.map(|side| ("Orientation".into(), side)));
    Ok(score)
}

fn read_unlinked(text: &str, context: &mut Context) -> Result<Score, Fault> {
    let numbered = start_number(text).map(|number| format!("chess960 {number}"));
    shuffled_start(numbered.as_deref().unwrap_or(text), context).unwrap_or_else(|| read_plain(text, context))
}

/// Of the Chess960 start that has this first rank, such as `NQBBRKRN`.
fn start_number(rank: &str) -> Option<u32> {
    let is_it = |setup: Setup| {
        let own = setup.letters.iter().filter(|(square, _)| square.rank == 0);
        own.map(|(_, letter)| *letter).eq(rank.to_ascii_uppercase().chars())
    };
    (0..960).filter(|_| rank.len() == 8).find(|number| Setup::shuffled(*number).is_some_and(is_it))
}

fn read_plain(text: &str, context: &mut Context) -> Result<Score, Fault> {
    let notes = &mut *context.notes;
    let Some((before, from_fen)) = fen::find(pgn::before_tags(text)).and_then(|(b, _)| text.split_at_checked(b.len()))
    else {
        return read_game(text, context);
    };
    let label = before.trim_matches(|c: char| !c.is_ascii_alphanumeric()).to_ascii_lowercase();
    let (mut setup, rest) = fen::read(from_fen, notes)?;
    if notes.contains(&Note::WhiteAssumed)
        && let Some(side) = prose::side_to_move(before)
    {
        setup.turn = side;
        notes.retain(|note| *note != Note::WhiteAssumed);
    } else if !["", "fen", "epd", "position fen"].contains(&label.as_str()) {
        notes.push(Note::Skipped(excerpt(before)));
    }
    let rest = rest.strip_prefix("moves").unwrap_or(rest);
    let mut score = Score::default();
    if fen::find(pgn::before_tags(rest)).is_some() {
        notes.push(Note::MorePositions);
    } else {
        let (moves, _) = pgn::read(prose::skip_remark(rest, notes), notes)?;
        score = moves;
    }
    score.set_start(setup, notes);
    Ok(score)
}

fn read_game(text: &str, context: &mut Context) -> Result<Score, Fault> {
    let notes = &mut *context.notes;
    let (score, _) = pgn::read(prose::skip_title(text, notes), notes)?;
    // Stray numbers and signs must not pass for a game that has yet to begin. Tags, a comment or `*` do.
    let is_game = text == "*"
        || text.starts_with('{') && text.ends_with('}')
        || pgn::before_tags(text).len() < text.len()
        || score.tokens.iter().any(|token| matches!(token.kind, Kind::Move(_) | Kind::Comment(_)));
    // A template or a piece of JSON has braces too, and holds another position than the start.
    let is_data = || text.starts_with("{{") || text.matches('/').count() >= 7;
    let is_only_comment = score.header.tags.is_empty() && score.moves().next().is_none();
    if is_game && !(is_only_comment && !context.has_start && is_data()) {
        Ok(score)
    } else {
        Err(Fault::NoMoves(excerpt(text)))
    }
}
