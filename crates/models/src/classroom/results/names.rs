//! Tells a pupil's name from the words and time stamps around it, and says when it is not sure.

use super::class_list::ClassList;
use castling_rules::explain::Words;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In letters. A name is copied to each code on its line.
pub const LONGEST_NAME: usize = 100;
const MOST_WORDS_IN_A_NAME: usize = 4;

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Name {
    /// Empty if there is none.
    pub text: String,
    pub is_doubtful: bool,
}

/// The teacher's language has these in its locale.
pub struct Vocabulary<'a> {
    class: &'a ClassList,
    /// Words that head a column of names.
    headings: Vec<String>,
    /// Words that pupils write around a code, and other headings.
    chatter: Vec<String>,
}

/// Without case, accents or punctuation.
fn plain(word: &str) -> String {
    word.nfd().filter(|sign| sign.is_alphanumeric() && !is_combining_mark(*sign)).flat_map(char::to_lowercase).collect()
}

/// The same for "Berg, Anna" and "anna  berg".
pub fn key(name: &str) -> Vec<String> {
    let mut words: Vec<_> = name.split([' ', ',', '，', '،']).map(plain).filter(|word| !word.is_empty()).collect();
    words.sort();
    words
}

const COLONS: [char; 2] = [':', '：'];

fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || ",;|\"–—[]，；、。،؛".contains(sign)
}

fn trimmed(words: &str) -> &str {
    words
        .trim_matches(|c| is_separator(c) || COLONS.contains(&c))
        .trim_start_matches("- ")
        .trim_end_matches([' ', '-', '(', '='])
}

/// Forms and chats stamp each line with a date and a time. A class such as `7-1` is neither.
fn without_stamps(text: &str) -> String {
    let (mut kept, mut follows_time) = (String::new(), false);
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let stamp = word.trim_end_matches([':', '.', 'Z']).trim_end_matches(|sign| "APMapm".contains(sign));
        let groups = || stamp.split(['/', ':', '.', '-', 'T', '+']);
        let is_time = groups().all(|group| !group.is_empty() && group.bytes().all(|sign| sign.is_ascii_digit()))
            && (groups().count() > 2 || stamp.contains(':'));
        let is_zone = word.starts_with("GMT") || word.starts_with("UTC") || matches!(plain(word).as_str(), "am" | "pm");
        follows_time = is_time || follows_time && (is_zone || word.is_empty());
        kept += piece.strip_prefix(word).filter(|_| follows_time).unwrap_or(piece);
    }
    kept
}

/// `1.` or `12)` before a name in a list.
fn without_numbering(text: &str) -> &str {
    let after = text.trim_start().trim_start_matches(|sign: char| sign.is_ascii_digit());
    after.strip_prefix(['.', ')', '\t']).filter(|rest| rest.starts_with(' ')).unwrap_or(text)
}

impl<'a> Vocabulary<'a> {
    pub fn of(words: &Words, class: &'a ClassList) -> Self {
        let list = |text: String| text.split_whitespace().map(plain).collect();
        Self {
            class,
            headings: list(words.label("words-heading-names")),
            chatter: list(words.label("words-around-codes")),
        }
    }

    pub fn heads_names(&self, cell: &str) -> bool {
        cell.split([' ', '_', '/']).any(|word| self.headings.contains(&plain(word)))
    }

    fn is_chatter(&self, word: &str) -> bool {
        let word = plain(word);
        self.chatter.contains(&word) || self.headings.contains(&word)
    }

    /// In a chat, the sender stands before a colon, and may follow a time stamp and a dash.
    pub fn name_in(&self, text: &str) -> Name {
        let is_stamp = |start: &str| without_stamps(start) != start && start.trim_start().starts_with(char::is_numeric);
        let text = text
            .split_once(" - ")
            .filter(|(start, _)| is_stamp(start) && !start.contains(": "))
            .map_or(text, |it| it.1);
        let text = without_stamps(text);
        let mut names = without_numbering(&text).split(COLONS).map(|phrase| self.name_in_phrase(trimmed(phrase)));
        // With a class list, nothing is guessed.
        let is_plausible = |text: &str| self.class.is_empty() || self.class.find(text).is_some();
        let is_name = |name: &Name| !name.text.is_empty() && (!name.is_doubtful || is_plausible(&name.text));
        let name = names.find(is_name).unwrap_or_default();
        Name { text: name.text.chars().take(LONGEST_NAME).collect(), ..name }
    }

    fn name_in_phrase(&self, phrase: &str) -> Name {
        let words: Vec<_> = phrase.split(is_separator).filter(|word| !plain(word).is_empty()).collect();
        let is_talk =
            matches!(words[..], [first, second, ..] if first.len() == 1 && second.starts_with(char::is_lowercase));
        if words.is_empty() || is_talk {
            return Name::default();
        }
        if !words.iter().any(|word| self.is_chatter(word)) {
            let is_sentence = words.len() > 1 && words.iter().any(|word| word.chars().all(char::is_lowercase));
            let is_doubtful =
                is_sentence || words.len() > MOST_WORDS_IN_A_NAME || !phrase.contains(char::is_alphabetic);
            return Name { text: phrase.split_whitespace().collect::<Vec<_>>().join(" "), is_doubtful };
        }
        let runs = words.split(|word| self.is_chatter(word));
        let run = runs.into_iter().find(|run| {
            run.first().is_some_and(|word| word.starts_with(|it: char| it.is_alphabetic() && !it.is_lowercase()))
        });
        let text = run.unwrap_or_default().join(" ").trim_end_matches(['.', '!']).to_string();
        Name { is_doubtful: !text.is_empty(), text }
    }
}
