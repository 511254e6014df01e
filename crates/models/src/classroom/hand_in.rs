//! A pupil's result for a whole set, as one word to copy or scan. docs/formats.md describes it.

use crate::course::Misconceptions;
use crate::quiz::result_code::{Misread, ResultCode};
use data_encoding::BASE32_NOPAD;

pub const IN_FRAGMENT: &str = "hand-in=";
const PREFIX: &str = "CL";
const VERSION: char = '1';
const SUFFIX: &str = "-END";
/// The longest that a set of 200 quizzes can give, with room for line breaks.
const MAX_LETTERS: usize = 20_000;
const MAX_NAME_LETTERS: usize = 100;

#[derive(Clone, PartialEq, Debug, Default)]
pub struct HandIn {
    pub name: String,
    /// The set's identity, and its edition.
    pub set: u32,
    pub edition: u16,
    pub is_finished: bool,
    pub correct: u16,
    pub total: u16,
    pub confirmed: Misconceptions,
    /// For each of the set's questions, whether it was right. `None` if it was not answered.
    pub answers: Vec<Option<bool>>,
}

impl HandIn {
    pub fn write(&self) -> String {
        let mut bytes = [self.set, self.confirmed.0].map(u32::to_be_bytes).concat();
        bytes
            .extend([self.edition, self.correct, self.total, self.answers.len() as u16].map(u16::to_be_bytes).concat());
        bytes.push(self.is_finished.into());
        let bits = |answer: &Option<bool>| answer.map_or(0, |is_right| 1 + u8::from(is_right));
        bytes.extend(self.answers.chunks(4).map(|four| four.iter().rev().fold(0, |byte, it| byte << 2 | bits(it))));
        bytes.extend(self.name.trim().chars().take(MAX_NAME_LETTERS).collect::<String>().bytes());
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        format!("{PREFIX}{VERSION}-{}{SUFFIX}", BASE32_NOPAD.encode(&bytes))
    }

    /// `None` unless the text starts like a hand-in. It may have been folded over several lines.
    pub fn read(text: &str) -> Option<(Result<Self, Misread>, &str)> {
        let (start, rest) = text.split_at_checked(PREFIX.len())?;
        let mut signs = rest.chars();
        let version = signs.next().filter(|version| start.eq_ignore_ascii_case(PREFIX) && version.is_ascii_digit())?;
        let body = signs
            .as_str()
            .strip_prefix('-')
            .filter(|body| body.bytes().take(8).all(|it| it.is_ascii_alphanumeric()))?;
        let end = body.as_bytes().windows(SUFFIX.len()).take(MAX_LETTERS).position(|it| it.starts_with(b"-"));
        let whole = end.and_then(|end| body.split_at_checked(end)).and_then(|(signs, from_suffix)| {
            let (suffix, after) = from_suffix.split_at_checked(SUFFIX.len())?;
            suffix.eq_ignore_ascii_case(SUFFIX).then_some((signs, after))
        });
        let Some((signs, after)) = whole else {
            return Some((Err(Misread::Mistyped), body.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric())));
        };
        let signs: String = signs.chars().filter(char::is_ascii_alphanumeric).collect();
        let bytes = BASE32_NOPAD.decode(signs.to_ascii_uppercase().as_bytes()).unwrap_or_default();
        let read =
            if version > VERSION { Err(Misread::NewerVersion) } else { Self::of(&bytes).ok_or(Misread::Mistyped) };
        Some((read, after))
    }

    fn of(bytes: &[u8]) -> Option<Self> {
        let (payload, check) = bytes.split_last_chunk()?;
        (crc32fast::hash(payload) == u32::from_be_bytes(*check)).then_some(())?;
        let (set, rest) = payload.split_first_chunk()?;
        let (confirmed, rest) = rest.split_first_chunk()?;
        let (&[e0, e1, c0, c1, t0, t1, n0, n1, finished], rest) = rest.split_first_chunk()?;
        let [edition, correct, total, count] = [[e0, e1], [c0, c1], [t0, t1], [n0, n1]].map(u16::from_be_bytes);
        let (packed, name) = rest.split_at_checked(usize::from(count).div_ceil(4))?;
        let answers = packed.iter().flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
        (correct <= total).then(|| Self {
            name: String::from_utf8_lossy(name).into(),
            set: u32::from_be_bytes(*set),
            edition,
            is_finished: finished == 1,
            correct,
            total,
            confirmed: Misconceptions(u32::from_be_bytes(*confirmed)),
            answers: answers.take(count.into()).map(|bits| (bits > 0).then_some(bits == 2)).collect(),
        })
    }

    /// A link to the teacher's page that holds them all, or else the bare words.
    pub fn together(hand_ins: &[Self], teachers_page: Option<&str>) -> String {
        let words = hand_ins.iter().map(Self::write).collect::<Vec<_>>().join(",");
        teachers_page.map_or(words.clone(), |page| format!("{page}#{IN_FRAGMENT}{words}"))
    }

    /// For paper. It has room for 255 questions, so a longer set is scored out of 100.
    pub fn short_code(&self) -> ResultCode {
        let in_percent = (u32::from(self.correct) * 100 / u32::from(self.total.max(1))) as u8;
        let (correct, total) = u8::try_from(self.total).map_or((in_percent, 100), |total| (self.correct as u8, total));
        ResultCode { quiz: ResultCode::quiz_of(self.set), correct, total, to_review: self.confirmed }
    }
}
