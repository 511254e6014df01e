use super::Note;
use crate::chess::{Color, Setup};
use serde::{Deserialize, Serialize};

/// What a text says, before any rule set is applied to it.
#[derive(Default)]
pub struct Score {
    pub setup: Option<Setup>,
    pub variant: Option<String>,
    pub header: Header,
    pub tokens: Vec<Token>,
}

/// What a text says about its game, beside the start and the moves.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Header {
    /// Names and values, in the order of the text.
    pub tags: Vec<(String, String)>,
    /// As it stands after the moves.
    pub result: Option<String>,
    /// The half-move that a link points to.
    pub opening_ply: Option<usize>,
}

pub struct Token {
    pub kind: Kind,
    /// The text from the token before, so that what cannot be played can still be kept.
    pub source: String,
}

#[derive(PartialEq)]
pub enum Kind {
    /// A move number or bare dots, and whose move that promises.
    Number(Option<u32>, Color),
    Move(String),
    Glyph(u8),
    /// An N by itself marks the move before as a novelty, or is the knight of the move after.
    LoneN {
        is_likely_knight: bool,
    },
    Comment(String),
    Open,
    Close,
}

impl Score {
    /// A position given beside a game takes the place of the game's own.
    pub fn set_start(&mut self, setup: Setup, notes: &mut Vec<Note>) {
        if self.setup.as_ref().is_some_and(|own| *own != setup) {
            notes.push(Note::FenTagOverruled);
        }
        self.setup = Some(setup);
    }

    /// The moves of the main line, as they are written.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        let mut depth = 0;
        self.tokens.iter().filter_map(move |token| {
            depth += token.kind.nesting();
            if let (Kind::Move(written), 0) = (&token.kind, depth) { Some(written.as_str()) } else { None }
        })
    }
}

impl Kind {
    /// By how much it changes the depth of variations.
    pub fn nesting(&self) -> i32 {
        i32::from(matches!(self, Self::Open)) - i32::from(matches!(self, Self::Close))
    }
}

impl Header {
    /// A tag's value, unless it is one of PGN's ways to say "unknown".
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !value.chars().all(|sign| "?.-* ".contains(sign)))
    }

    /// The players, or else the name of the chapter or the event.
    pub fn title(&self) -> Option<String> {
        let players: Vec<_> = ["White", "Black"].iter().filter_map(|side| self.tag(side)).collect();
        (!players.is_empty()).then(|| players.join(" – ")).or(self.tag("ChapterName").map(String::from))
    }

    /// The event, the place, as much of the date as is known, and the result.
    pub fn details(&self) -> Vec<String> {
        let known = |date: &str| date.split('.').take_while(|part| !part.contains('?')).collect::<Vec<_>>().join("-");
        let place = self.tag("Site").filter(|site| !site.contains("://"));
        let result = self.tag("Result").or(self.result.as_deref()).filter(|result| *result != "*");
        let result = result.map(|result| result.replace("1/2", "½").replace('-', "–"));
        let parts = [self.tag("Event").map(String::from), place.map(String::from), self.tag("Date").map(known), result];
        parts.into_iter().flatten().filter(|part| !part.is_empty()).collect()
    }

    /// The side that is to be at the bottom.
    pub fn orientation(&self) -> Option<Color> {
        self.tag("Orientation")?.to_ascii_lowercase().parse().ok()
    }
}

/// A comment as it is kept. One with a brace in it can only be written after a semicolon, and so on one line.
pub fn kept_comment(text: &str) -> String {
    if text.contains(['{', '}']) { text.trim().replace('\n', " ") } else { text.trim().into() }
}

/// `0-0` is one too, but only its place tells it from a castle.
pub fn is_result(word: &str) -> bool {
    let is_score = |part: &str| ["0", "1", "1/2", "½", "0.5"].contains(&part);
    let word = word.trim_end_matches('.');
    let is_forfeit = ["+:-", "-:+", "-:-"].contains(&word);
    let is_pair = word != "0-0" && word.split_once(['-', ':']).is_some_and(|(a, b)| is_score(a) && is_score(b));
    is_pair || is_forfeit || ["*", "1/2", "½"].contains(&word)
}
