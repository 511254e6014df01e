//! Codes in the rows of a spreadsheet or a form's export.

use super::names::{LONGEST_NAME, Name, Vocabulary};
use super::{Found, Pasted, codes};
use castling_rules::notation::plain_text;

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn first_code(&self) -> Option<usize> {
        self.cells.iter().position(|cell| has_code(cell))
    }

    /// Every code has a cell to itself, and no second name stands between two.
    fn is_tidy(&self) -> bool {
        let is_code = |cell: &String| {
            let (codes, after) = codes::split(cell);
            codes.iter().map(|(before, _)| *before).chain([after]).all(|text| !text.contains(char::is_alphanumeric))
        };
        let last = self.cells.iter().rposition(|cell| has_code(cell)).unwrap_or(0);
        self.cells.get(self.first_code().unwrap_or(0)..=last).is_some_and(|cells| cells.iter().all(is_code))
    }
}

fn has_code(cell: &str) -> bool {
    !codes::split(cell).0.is_empty()
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, |position| position.line() as usize),
        cells: record.iter().map(plain_text).collect(),
    };
    reader.into_records().flatten().map(row).filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// `None` unless the text is a table.
pub fn read(text: &str, vocabulary: &Vocabulary) -> Option<Pasted> {
    [b'\t', b';', b','].into_iter().find_map(|delimiter| read_rows(&rows(text, delimiter), vocabulary))
}

fn read_rows(rows: &[Row], vocabulary: &Vocabulary) -> Option<Pasted> {
    let (first_with_code, code_column) = rows.iter().enumerate().find_map(|(at, row)| Some((at, row.first_code()?)))?;
    // A heading has words where the others have codes, in whatever language.
    let is_heading = |row: &Row| row.cells.len() > 1 && row.cells.get(code_column).is_some_and(|cell| !cell.is_empty());
    let heading = rows.iter().take(first_with_code).position(is_heading);
    let titles = heading.and_then(|index| rows.get(index)).map_or(&[][..], |row| &row.cells);
    let name_columns: Vec<_> = (0..)
        .zip(titles)
        .filter(|(at, it)| *at != code_column && vocabulary.heads_names(it))
        .map(|(at, _)| at)
        .collect();
    let mut with_codes = rows.iter().filter(|row| row.first_code().is_some());
    if !with_codes.all(|row| row.cells.len() > 1 && (row.is_tidy() || !name_columns.is_empty())) {
        return None;
    }
    let mut pasted = Pasted::default();
    for row in rows.iter().skip(heading.map_or(0, |index| index + 1)) {
        let name = match name_columns.is_empty() {
            true => likely_name(row, vocabulary),
            false => {
                let parts: Vec<_> = name_columns.iter().filter_map(|at| row.cells.get(*at).cloned()).collect();
                Name { text: parts.join(" ").trim().chars().take(LONGEST_NAME).collect(), is_doubtful: false }
            }
        };
        let found = row.cells.iter().flat_map(|cell| codes::split(cell).0);
        pasted.found.extend(found.map(|(_, code)| Found { line: row.line, name: name.clone(), code }));
        pasted.codeless.extend((row.first_code().is_none() && !name.text.is_empty()).then_some((row.line, name.text)));
    }
    Some(pasted)
}

/// The cells before the code that could be names, or else the first such after it.
fn likely_name(row: &Row, vocabulary: &Vocabulary) -> Name {
    let (before, after) = row.cells.split_at(row.first_code().unwrap_or(row.cells.len()));
    let names = |cells: &[String]| -> Vec<Name> {
        let is_address = |cell: &str| !cell.starts_with('@') && cell.contains('@') && !cell.contains(' ');
        let texts = cells.iter().filter(|cell| !has_code(cell) && !is_address(cell));
        texts.map(|cell| vocabulary.name_in(cell)).filter(|name| name.text.contains(char::is_alphabetic)).collect()
    };
    match names(before).as_slice() {
        [] => names(after).into_iter().next().unwrap_or_default(),
        [only] => only.clone(),
        several => Name {
            text: several.iter().take(4).map(|name| name.text.as_str()).collect::<Vec<_>>().join(" "),
            is_doubtful: true,
        },
    }
}
