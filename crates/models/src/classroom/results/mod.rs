//! A class's results: what was pasted, who it is from, and what it shows.

mod chat;
mod class;
mod class_list;
mod codes;
mod csv_file;
mod follow_up;
mod kept;
mod marks;
mod names;
mod needs;
mod spreadsheet;

pub use class::{Class, Entry, Missed, Pupil};
pub use codes::Code;
pub use kept::{KeptResults, ResultsAction};
pub use marks::{Mark, Marks};
pub use needs::{Column, Need, Standing};

use super::hand_in::HandIn;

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

fn read(text: &str, words: &Words, class: &class_list::ClassList) -> Result<Pasted, Error> {
    check_size(text.len()).map_err(|_: Fault| Error::new("too-large", message!("codes-too-large")))?;
    let text = codes::unfolded(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let vocabulary = Vocabulary::of(words, class);
    Ok(spreadsheet::read(&text, &vocabulary).unwrap_or_else(|| chat::read(&text, &vocabulary)))
}

/// Those of a link or a scanned code. `None` for one that cannot be read.
pub fn hand_ins_in(text: &str) -> Vec<Option<HandIn>> {
    let whole = |(_, code)| if let Code::Whole(hand_in) = code { Some(hand_in) } else { None };
    let (_, words) = text.rsplit_once('#').unwrap_or(("", text));
    codes::split(if check_size(words.len()).is_ok() { words } else { "" }).0.into_iter().map(whole).collect()
}

fn mistyped(line: usize, name: &str, text: &str) -> Message {
    message!("code-mistyped", line, text = excerpt(format!("{name} {text}").trim()))
}
