//! The piece letters of other languages.

use super::pattern::{self, Pattern};
use super::{Fault, Score, clean, excerpt};
use crate::chess::{Rules, Square};

#[derive(PartialEq, Debug)]
pub struct Alphabet {
    pub language: &'static str,
    /// King, queen, rook, bishop and knight. After a bar come look-alikes, since Russian is typed in two scripts.
    letters: [&'static str; 5],
}

pub static ENGLISH: Alphabet = Alphabet { language: "en", letters: ["K", "Q", "R", "B", "N"] };

pub static ALPHABETS: [Alphabet; 10] = [
    Alphabet { language: "de", letters: ["K", "D", "T", "L", "S"] },
    Alphabet { language: "nl", letters: ["K", "D", "T", "L", "P"] },
    Alphabet { language: "fr", letters: ["R", "D", "T", "F", "C"] },
    Alphabet { language: "es", letters: ["R", "D", "T", "A", "C"] },
    Alphabet { language: "it", letters: ["R", "D", "T", "A", "C"] },
    Alphabet { language: "pt", letters: ["R", "D", "T", "B", "C"] },
    Alphabet { language: "pl", letters: ["K", "H", "W", "G", "S"] },
    Alphabet { language: "cs", letters: ["K", "D", "V", "S", "J"] },
    Alphabet { language: "hu", letters: ["K", "V", "B", "F", "H"] },
    Alphabet { language: "ru", letters: ["Кр|Кp|Kр|Kp", "Ф", "Л", "С|C", "К|K"] },
];

/// What is known of a game's piece letters before it is read.
#[derive(Clone, Copy)]
pub struct Letters {
    pub asked: Option<&'static Alphabet>,
    pub of_page: Option<&'static Alphabet>,
}

impl Alphabet {
    /// Whether it has every letter of the score, and gives one of them another meaning than English does.
    pub fn may_have_written(&self, score: &Score, rules: Rules) -> bool {
        let in_english = |written| self.to_english(written, rules);
        score.moves().all(|it| in_english(it).is_ok())
            && score.moves().any(|it| in_english(it) != ENGLISH.to_english(it, rules))
    }

    /// By a tag such as `nl` or `pt-BR`.
    pub fn of(tag: &str) -> Result<&'static Self, Fault> {
        let language = tag.trim().split(['-', '_']).next().unwrap_or_default();
        let known = ALPHABETS.iter().chain([&ENGLISH]).find(|own| own.language.eq_ignore_ascii_case(language));
        known.ok_or_else(|| Fault::UnknownLetters(excerpt(tag)))
    }

    pub fn letters(&self) -> Vec<&'static str> {
        self.letters.iter().filter_map(|spellings| spellings.split('|').next()).collect()
    }

    /// The same move in English letters, or else the letter that this alphabet lacks.
    pub fn to_english(&self, written: &str, rules: Rules) -> Result<String, char> {
        let word = pattern::strip_glyphs(written);
        let is_square = Square::parse(&word.to_ascii_lowercase()).is_some();
        if is_square || matches!(pattern::parse(&clean::word(written)), Some(Pattern::Castle(_) | Pattern::Pass)) {
            return Ok(written.into());
        }
        // Letters stand at the start, before a partner's square, and as the new man of a promotion.
        let (moving, promoted) = word.split_at_checked(word.trim_end_matches(char::is_alphabetic).len()).ok_or('?')?;
        let parts: Result<Vec<_>, char> = moving.split('/').map(|part| self.with_english_head(part, rules)).collect();
        Ok(parts?.join("/") + &self.with_english_head(&promoted.to_uppercase(), rules)?)
    }

    fn with_english_head(&self, part: &str, rules: Rules) -> Result<String, char> {
        // A small letter that is no file can only be a man's.
        let names_man = |first: &char| first.is_alphabetic() && !matches!(first, 'a'..='j' | 'x');
        let mut signs = part.chars();
        let Some(first) = signs.next().filter(names_man) else { return Ok(part.into()) };
        let part: String = first.to_uppercase().chain(signs).collect();
        for (spellings, english) in self.letters.iter().zip(ENGLISH.letters) {
            if let Some(rest) = spellings.split('|').find_map(|letter| part.strip_prefix(letter)) {
                return Ok(format!("{english}{rest}"));
            }
        }
        // Pawns and the men of variants have the same letter everywhere.
        if rules.role(first).is_some() && !"KQRBN".contains(first) { Ok(part) } else { Err(first) }
    }
}

/// Whether a move has a letter that English lacks, or does without.
pub fn looks_foreign(written: &str, rules: Rules) -> bool {
    ["P", "Kp", "Kр"].iter().any(|head| written.starts_with(head)) || ENGLISH.to_english(written, rules).is_err()
}
