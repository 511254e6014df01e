//! A class's result codes, as the teacher pastes them: from a list, a chat or a spreadsheet.

use crate::course::Misconception;
use crate::explain::{Error, Message, Words, message};
use crate::notation::{Fault, check_size, excerpt, plain_text};
use crate::quiz::result_code::{Misread, ResultCode};

#[derive(Clone, PartialEq, Debug)]
pub struct Pupil {
    pub name: String,
    pub code: ResultCode,
}

#[derive(Default, PartialEq, Debug)]
pub struct Class {
    pub pupils: Vec<Pupil>,
    /// One message for each line that gave no result.
    pub problems: Vec<Message>,
}

/// The text before the first sound code in a line, the code, and the text after it.
fn find_code(line: &str) -> Option<(&str, Result<ResultCode, Misread>, &str)> {
    let mut previous = ' ';
    for (start, sign) in line.char_indices() {
        if std::mem::replace(&mut previous, sign).is_alphanumeric() || !sign.is_ascii_alphanumeric() {
            continue;
        }
        let (before, from_here) = line.split_at_checked(start)?;
        match ResultCode::read(from_here) {
            (Err(Misread::Mistyped), _) => {}
            (code, after) => return Some((before, code, after)),
        }
    }
    None
}

fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || ",;|\"–[]".contains(sign)
}

fn name_in(words: &str) -> &str {
    words.trim_matches(|c| is_separator(c) || c == ':').trim_start_matches("- ").trim_end_matches([' ', '-'])
}

/// Forms and chats stamp each line with a date and a time, which are neither a name nor a mistyped code.
fn without_times(pasted: &str) -> String {
    let (mut kept, mut follows_time) = (String::new(), false);
    for piece in pasted.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let groups = || word.split(['/', ':', '.', '-']);
        let is_time = groups().all(|group| !group.is_empty() && group.bytes().all(|sign| sign.is_ascii_digit()))
            && groups().count() > 1
            && groups().filter(|group| group.len() > 2).count() < 2;
        let is_dropped = is_time || follows_time && matches!(word, "AM" | "PM" | "am" | "pm");
        kept += piece.strip_prefix(word).filter(|_| is_dropped).unwrap_or(piece);
        follows_time = is_time;
    }
    kept
}

/// A spreadsheet's heading or empty row is no pupil without a code.
fn lacks_code((number, line): (usize, &str)) -> Option<Message> {
    let is_heading = number == 1 && line.split(is_separator).any(|word| word.eq_ignore_ascii_case("code"));
    (!is_heading && !name_in(line).is_empty()).then(|| message!("code-missing", line = number, text = excerpt(line)))
}

/// Every code starts with a figure and has several, which no name does.
fn may_hold_code(words: &str) -> bool {
    words.bytes().filter(u8::is_ascii_digit).count() >= 3
}

impl Class {
    pub fn read(pasted: &str) -> Result<Self, Error> {
        check_size(pasted.len()).map_err(|_: Fault| Error::new("too-large", message!("codes-too-large")))?;
        let (mut class, pasted) = (Self::default(), without_times(&plain_text(pasted)));
        // A chat puts the name on the line above the code.
        let mut above: Option<(usize, &str)> = None;
        for (number, line) in (1..).zip(pasted.split('\n')).filter(|(_, line)| !line.trim().is_empty()) {
            let (mut rest, mut lone_name) = (line, above.take());
            while let Some((before, code, after)) = find_code(rest) {
                rest = after;
                let mut name = name_in(before);
                if name.is_empty() && !may_hold_code(after) {
                    name = name_in(std::mem::take(&mut rest));
                }
                if name.is_empty() {
                    name = lone_name.take().map_or("", |(_, name)| name_in(name));
                }
                match code {
                    Ok(code) => class.pupils.push(Pupil { name: name.into(), code }),
                    Err(_) => class.problems.push(message!("code-is-newer", line = number)),
                }
            }
            class.problems.extend(lone_name.and_then(lacks_code));
            if may_hold_code(rest) {
                class.problems.push(message!("code-mistyped", line = number, text = excerpt(rest)));
            } else if rest.len() == line.len() {
                above = Some((number, line));
            }
        }
        class.problems.extend(above.and_then(lacks_code));
        Ok(class)
    }

    /// Those that anybody has, the commonest first.
    pub fn misconceptions(&self) -> Vec<Misconception> {
        let count = |one| self.pupils.iter().filter(|pupil| pupil.code.to_review.has(one)).count();
        let mut held: Vec<_> = Misconception::all().filter(|one| count(*one) > 0).collect();
        held.sort_by_cached_key(|one| std::cmp::Reverse(count(*one)));
        held
    }

    pub fn has_several_quizzes(&self) -> bool {
        self.pupils.windows(2).any(|pair| matches!(pair, [one, other] if one.code.quiz != other.code.quiz))
    }

    /// The byte order mark makes Excel read it as UTF-8.
    pub fn csv(&self, words: &Words) -> String {
        let held = self.misconceptions();
        let columns =
            [message!("column-pupil"), message!("column-quiz"), message!("column-right"), message!("column-questions")];
        let titles = columns.into_iter().chain(held.iter().map(|one| one.belief()));
        let mut csv =
            format!("\u{feff}{}\r\n", titles.map(|title| cell(&words.say(&title))).collect::<Vec<_>>().join(","));
        for Pupil { name, code } in &self.pupils {
            csv += &format!("{},{},{},{}", cell(name), cell(&code.quiz_name()), code.correct, code.total);
            csv.extend(held.iter().map(|one| if code.to_review.has(*one) { ",1" } else { ",0" }));
            csv += "\r\n";
        }
        csv
    }
}

/// A leading apostrophe keeps a spreadsheet from running the text as a formula.
fn cell(words: &str) -> String {
    let guard = if words.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", words.replace('"', "\"\""))
}
