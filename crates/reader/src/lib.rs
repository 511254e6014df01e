//! Reads what people bring: other letters, old notation, links, markup, and prose around the moves.

// One panic would stop every widget on the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::string_slice, clippy::panic)]
#![forbid(unsafe_code)]

mod descriptive;
mod detect;
mod dialect;
pub mod games;
pub mod keys;
mod link;
mod markup;
mod pgn;
mod prose;
mod search;
pub mod sites;

use castling_rules::chess::Position;
use castling_rules::explain::report::{self, Report};
use castling_rules::explain::{Error, Transcript};
use castling_rules::notation::{self, Context, Fault, Grammar, Letters, Note, Reading, Replayed, Score, Source};

struct Tolerant;

impl Grammar for Tolerant {
    fn score(&self, text: &str, context: &mut Context) -> Result<Option<Score>, Fault> {
        let text = detect::clean(text);
        (!text.is_empty()).then(|| detect::read(&text, context)).transpose()
    }

    fn play(&self, start: &Position, score: &Score, letters: Letters) -> Result<Replayed, Fault> {
        dialect::play(start, score, letters)
    }
}

/// `seed` picks the start where a random one is asked for.
pub fn read(source: &Source, seed: u32) -> Result<Reading, Fault> {
    let whole = notation::read_by(&Tolerant, source, seed);
    search::improve(source, seed, &whole).unwrap_or(whole)
}

/// For a caller that has no board on which to show half a game.
pub fn whole_game(source: &Source, seed: u32) -> Result<Reading, Error> {
    report::whole(read(source, seed))
}

/// The answer of `explain()`, for the end of the game or the place that a link names.
pub fn explain(source: &Source, seed: u32) -> Result<Report, Error> {
    whole_game(source, seed).map(|reading| report::position(&reading.game, reading.opening_ply(), &reading.notes))
}

/// For an element that has only the exact parser.
pub fn transcribe(source: &Source, seed: u32) -> Transcript {
    let mut reading = read(source, seed);
    let says_more = |note: &Note| matches!(note, Note::MoreGames | Note::MorePositions);
    // A fault in the first game hides the note, and must not hide the other games.
    let may_have_more = reading.as_ref().map_or(true, |it| it.stopped.is_some() || it.notes.iter().any(says_more));
    let text = source.pgn.as_ref().or(source.fen.as_ref()).filter(|_| may_have_more);
    let games = text.and_then(|text| games::split(text).ok()).filter(|all| all.len() > 1).unwrap_or_default();
    reading.iter_mut().for_each(|it| it.notes.retain(|note| games.is_empty() || !says_more(note)));
    Transcript::new(reading, games)
}
