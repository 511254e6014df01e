//! A class's results: what was pasted, who it is from, and what it shows.

mod chat;
mod class;
mod codes;
mod csv_file;
mod follow_up;
mod kept;
mod names;
mod spreadsheet;

pub use class::{Class, Entry, Missed, Pupil};
pub use codes::Code;
pub use kept::{KeptResults, ResultsAction};

use castling_rules::explain::{Error, Message, Words, message};
use castling_rules::notation::{Fault, check_size, excerpt};
use names::{Name, Vocabulary};

/// A code in the pasted text, with the name that it seems to go with.
#[derive(Clone, Debug)]
struct Found {
    line: usize,
    name: Name,
    code: Code,
}

#[derive(Default)]
struct Pasted {
    found: Vec<Found>,
    /// The number and the text of each line that names somebody and has no code.
    codeless: Vec<(usize, String)>,
}

fn read(text: &str, words: &Words) -> Result<Pasted, Error> {
    check_size(text.len()).map_err(|_: Fault| Error::new("too-large", message!("codes-too-large")))?;
    let text = codes::unfolded(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let vocabulary = Vocabulary::of(words);
    Ok(spreadsheet::read(&text, &vocabulary).unwrap_or_else(|| chat::read(&text, &vocabulary)))
}

fn mistyped(line: usize, name: &str, text: &str) -> Message {
    message!("code-mistyped", line, text = excerpt(format!("{name} {text}").trim()))
}
