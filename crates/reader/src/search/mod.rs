//! Finds the chess inside a text that cannot be read as a whole: a position, and the longest legal run of moves.

mod atoms;
mod forsyth;
mod grid;
mod piece_list;
mod runs;

use crate::{Tolerant, detect, link, pgn, prose};
use castling_rules::explain::{facts, message};
use castling_rules::notation::{Alphabet, Fault, Note, Reading, Source, excerpt, fen, read_by, san};
use std::cmp::Reverse;

/// Many times the longest post. A larger text is a file of games, in which a search would only take long.
const MAX_BYTES: usize = 50_000;
const MAX_LINKS: usize = 10;
const MAX_REPORTED: usize = 8;

type Read = Result<Reading, Fault>;

/// A position as a FEN, of which all but the board may be missing, and the text around it.
struct Found {
    fen: String,
    around: String,
}

/// `whole` is what came of reading all the text. `None` if nothing better is inside it.
pub fn improve(source: &Source, seed: u32, whole: &Read) -> Option<Read> {
    let mut texts = source.pgn.iter().chain(&source.fen).filter(|text| !text.trim().is_empty());
    let (raw, given_start) = (texts.next()?, texts.next().cloned());
    let text = (raw.len() <= MAX_BYTES && may_hide_more(whole)).then(|| detect::clean(raw))?;
    let read = |fen: Option<String>, pgn: Option<String>| {
        read_by(&Tolerant, &Source { fen: fen.or(given_start.clone()), pgn, ..source.clone() }, seed)
    };
    let linked = link::within(&text).take(MAX_LINKS).find_map(|it| Some((read(None, Some(it.into())).ok()?, it)));
    if let Some((mut reading, address)) = linked {
        reading.notes.splice(..0, report(&reading, runs::move_like(&text.replace(address, " "))));
        return Some(Ok(reading));
    }
    let (tags, body): (Vec<_>, Vec<_>) = text.lines().partition(|line| pgn::open_tag(line.trim_start()).is_some());
    let after_tags = tags.iter().map(|line| pgn::after_tags(line));
    let body = after_tags.chain(body).collect::<Vec<_>>().join("\n");
    let tags: String = tags.iter().flat_map(|line| [line.trim_end_matches(pgn::after_tags(line)), "\n"]).collect();

    let letters = source.letters.iter().chain(&source.language).filter_map(|tag| Alphabet::of(tag).ok());
    let found = grid::find(&body).or_else(|| forsyth::find(&body)).or_else(|| piece_list::find(&body, letters));
    // A damaged position must not give way to moves from the usual start.
    if found.is_none() && fen::find(&body).is_some() {
        return None;
    }
    let start = found.as_ref().map(with_turn);
    let has_start = start.is_some() || given_start.is_some() || tags.to_ascii_lowercase().contains("[fen");
    let around = found.as_ref().map_or(&body, |found| &found.around);

    let played = runs::all(around, has_start).into_iter().filter_map(|run| {
        let reading = read(start.clone(), Some(format!("{tags}{}", run.moves))).ok()?;
        (run.is_numbered || reading.is_whole()).then_some((reading, run.skipped))
    });
    let best = played.rev().max_by_key(|(it, skipped)| (it.game.plies(), Reverse(skipped.len())));
    let (mut reading, skipped) = match best {
        Some(best) => best,
        None => match read(Some(start?), Some(tags).filter(|tags| !tags.is_empty())) {
            Ok(reading) => (reading, runs::move_like(around)),
            Err(fault) => return Some(Err(fault)),
        },
    };
    is_better(&reading, &skipped, whole).then_some(())?;
    reading.notes.splice(..0, report(&reading, skipped));
    Some(Ok(reading))
}

fn may_hide_more(whole: &Read) -> bool {
    match whole {
        Ok(reading) => !reading.is_whole() || reading.notes.iter().any(|note| matches!(note, Note::OddNumber(_))),
        Err(Fault::TooLarge | Fault::TooManyMoves | Fault::TooDeep | Fault::TwoAlphabets(..)) => false,
        Err(Fault::UnknownRules(_) | Fault::UnknownVariant(_) | Fault::UnknownLetters(_)) => false,
        Err(_) => true,
    }
}

/// A slip in a game is to be named, and never to become a shorter game.
fn is_better(found: &Reading, skipped: &[String], whole: &Read) -> bool {
    match whole {
        Ok(whole) if found.game.plies() != whole.game.plies() => found.game.plies() > whole.game.plies(),
        Ok(whole) if whole.stopped.is_none() => found.game != whole.game && found.is_whole(),
        Ok(whole) => found.is_whole() && !runs::looks_like_move(first_unread(whole)),
        // A smiley, or numbers such as `1)`.
        Err(Fault::StrayBracket { sign: ')', .. }) => true,
        Err(Fault::Unclosed { .. } | Fault::StrayBracket { .. }) => found.is_whole() && skipped.is_empty(),
        Err(_) => true,
    }
}

fn first_unread(reading: &Reading) -> &str {
    let Some(Fault::Move { written, .. }) = &reading.stopped else { return "" };
    written.rsplit(' ').next().unwrap_or(written)
}

/// Where no field says whose move it is, the words around it may.
fn with_turn(Found { fen, around }: &Found) -> String {
    let side = prose::side_to_move(around).filter(|_| !fen.contains(' '));
    side.map_or(fen.clone(), |side| format!("{fen} {}", side.char()))
}

fn report(reading: &Reading, skipped: Vec<String>) -> Vec<Note> {
    let taken = match (san::label(&reading.game, 1), san::label(&reading.game, reading.game.plies())) {
        (Some(first), Some(last)) => message!("note-moves-found", first, last),
        _ => message!("note-position-found", count = reading.game.at(0).board.men().count()),
    };
    let (count, words) = (skipped.len(), facts::list(skipped.iter().take(MAX_REPORTED).map(|word| excerpt(word))));
    let skipped = (count > 0).then(|| message!("note-moves-skipped", count, words));
    [taken].into_iter().chain(skipped).map(Note::Found).collect()
}

/// `ranks` go from the eighth down, with `1` for each empty square.
fn board_field(ranks: impl Iterator<Item = String>) -> String {
    let board = ranks.collect::<Vec<_>>().join("/");
    (2..=8).rev().fold(board, |board, run| board.replace(&"1".repeat(run), &run.to_string()))
}
