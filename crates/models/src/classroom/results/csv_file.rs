//! A class's results for a spreadsheet.

use super::{Class, Pupil};
use castling_rules::explain::{Words, message};

impl Class {
    /// The byte order mark makes Excel read it as UTF-8.
    pub fn csv(&self, title: &str, words: &Words) -> String {
        let held = self.misconceptions();
        let columns =
            [message!("column-pupil"), message!("column-quiz"), message!("column-right"), message!("column-questions")];
        let titles = columns.into_iter().chain(held.iter().map(|one| one.belief())).map(|title| words.say(&title));
        let row = |Pupil { name, work, result }: &Pupil| {
            let texts = [name.clone(), work.as_ref().map_or(title.into(), |work| words.say(work))].map(as_text);
            let holds = held.iter().map(|one| u16::from(result.confirmed.has(*one)));
            texts
                .into_iter()
                .chain([result.correct, result.total].into_iter().chain(holds).map(|it| it.to_string()))
                .collect()
        };
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".as_bytes().to_vec());
        for record in [titles.collect::<Vec<_>>()].into_iter().chain(self.pupils.iter().map(row)) {
            _ = writer.write_record(record);
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula.
fn as_text(words: String) -> String {
    if words.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{words}") } else { words }
}
