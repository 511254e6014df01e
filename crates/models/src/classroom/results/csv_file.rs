//! A class's results for a spreadsheet.

use super::{Class, Column, Pupil, Standing};
use crate::classroom::Set;
use crate::course::lesson;
use castling_rules::explain::{Words, message};

impl Class {
    /// The byte order mark makes Excel read it as UTF-8. Where decimals have a comma, Excel wants semicolons.
    pub fn csv(&self, set: &Set, words: &Words, has_decimal_comma: bool) -> String {
        let (held, needs) = (self.misconceptions(), self.needs(set, words));
        let has_answers = self.pupils.iter().any(|pupil| !pupil.result.answers.is_empty());
        let numbers = if has_answers { set.question_numbers() } else { Vec::new() };
        let titles =
            [message!("column-pupil"), message!("column-quiz"), message!("column-right"), message!("column-questions")]
                .into_iter()
                .chain(held.iter().map(|one| one.belief()))
                .chain(needs.iter().map(|column| lesson::title(column.topic)))
                .chain(numbers.iter().map(|number| message!("question-numbered", number)))
                .chain([message!("column-remark")]);
        let row = |(index, pupil): (usize, &Pupil)| {
            let Pupil { name, work, result } = pupil;
            let texts = [name.clone(), work.as_ref().map_or(set.shown_title(words), |work| words.say(work))];
            let holds = held.iter().map(|one| u16::from(result.confirmed.has(*one)));
            let standing = |column: &Column| {
                let &Standing { correct, total, need } = column.standings.get(index)?;
                let score = (total > 0).then(|| message!("pupil-score", correct, total));
                Some([score, need.name()].iter().flatten().map(|it| words.say(it)).collect::<Vec<_>>().join(" · "))
            };
            let answer = |question| pupil.answer(question).map(|is_right| u8::from(is_right).to_string());
            (texts.into_iter().map(as_text))
                .chain([result.correct, result.total].into_iter().chain(holds).map(|it| it.to_string()))
                .chain(needs.iter().map(standing).chain((0..numbers.len()).map(answer)).map(Option::unwrap_or_default))
                .chain([words.tell(&pupil.remark(set).into())])
                .collect()
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if has_decimal_comma { b';' } else { b',' })
            .quote_style(csv::QuoteStyle::NonNumeric)
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let titles: Vec<_> = titles.map(|title| words.say(&title)).collect();
        for record in [titles].into_iter().chain(self.pupils.iter().enumerate().map(row)) {
            _ = writer.write_record(record);
        }
        String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula.
fn as_text(words: String) -> String {
    if words.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{words}") } else { words }
}
