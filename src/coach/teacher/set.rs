//! A teacher's ordered set, and the file that holds it. docs/formats.md describes the file.

use crate::coach::course::lesson;
use crate::coach::quiz::MAX_QUESTIONS;
use crate::coach::{Error, Json, object, report, text};
use crate::notation::{Source, excerpt};
use serde_json::Value;

pub const MAX_BYTES: usize = 1_000_000;
const MAX_ITEMS: usize = 200;
const FORMAT: &str = "castling-lab-set";
const VERSION: usize = 1;

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Set {
    pub title: String,
    pub items: Vec<Item>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Item {
    /// If it is not asked as a question, it is a board to explore.
    Position {
        source: Source,
        prompt: String,
        is_asked: bool,
    },
    Lesson(&'static str),
    /// With no topics, those of the rule. With no seed, each pupil gets other questions.
    Quiz {
        topics: Vec<&'static str>,
        count: usize,
        seed: String,
    },
}

fn damaged(why: impl AsRef<str>) -> Error {
    Error::new("bad-set", why.as_ref())
}

impl Set {
    /// All or nothing: every item is checked.
    pub fn read(json: &str) -> Result<Self, Error> {
        if json.len() > MAX_BYTES {
            return Err(Error::new("too-large", text::SET_TOO_LARGE));
        }
        let file: Value = serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| match error {
            _ if !json.contains(FORMAT) => damaged(text::NOT_A_SET),
            _ if error.is_eof() => damaged(text::SET_CUT_SHORT),
            _ => damaged(text::set_damaged(error.line(), error.column())),
        })?;
        if file.get("format").and_then(Value::as_str) != Some(FORMAT) {
            return Err(damaged(text::NOT_A_SET));
        }
        match file.get("version").and_then(Value::as_u64) {
            Some(1) => {}
            Some(version @ 2..) => return Err(Error::new("newer-version", text::set_is_newer(version))),
            _ => return Err(damaged(text::bad_field("version"))),
        }
        let items = file.get("items").and_then(Value::as_array).ok_or_else(|| damaged(text::bad_field("items")))?;
        if items.len() > MAX_ITEMS {
            return Err(damaged(text::too_many_items(items.len())));
        }
        let numbered =
            |(index, item): (usize, _)| Item::read(item).map_err(|e| damaged(text::bad_item(index + 1, e.message)));
        let items = items.iter().enumerate().map(numbered).collect::<Result<_, _>>()?;
        Ok(Self { title: words(&file, "title")?.unwrap_or_default(), items })
    }

    pub fn json(&self) -> Json {
        let items = Json::list(self.items.iter().map(Item::json));
        object! { "format": FORMAT, "version": VERSION, "title": self.title.as_str(), "items": items }
    }
}

impl Item {
    fn read(item: &Value) -> Result<Self, Error> {
        let bad = |field| damaged(text::bad_field(field));
        let topic =
            |topic: &str| Ok(lesson::by_topic(topic).ok_or_else(|| damaged(text::no_lesson(excerpt(topic))))?.topic);
        match words(item, "kind")?.as_deref() {
            Some("position") => {
                let source =
                    Source { fen: words(item, "fen")?, pgn: words(item, "pgn")?, rules: words(item, "rules")? };
                source.fen.as_ref().or(source.pgn.as_ref()).ok_or_else(|| bad("fen"))?;
                report::whole_game(&source, 0)?;
                let is_asked = item.get("ask").map_or(Some(false), Value::as_bool).ok_or_else(|| bad("ask"))?;
                Ok(Self::Position { source, prompt: words(item, "prompt")?.unwrap_or_default(), is_asked })
            }
            Some("lesson") => Ok(Self::Lesson(topic(&words(item, "topic")?.ok_or_else(|| bad("topic"))?)?)),
            Some("quiz") => {
                let count =
                    item.get("count").and_then(Value::as_u64).filter(|n| (1..=MAX_QUESTIONS as u64).contains(n));
                let topics = words(item, "topics")?.unwrap_or_default();
                Ok(Self::Quiz {
                    topics: topics.split_whitespace().map(topic).collect::<Result<_, Error>>()?,
                    count: count.ok_or_else(|| damaged(text::BAD_QUIZ_COUNT))? as usize,
                    seed: words(item, "seed")?.unwrap_or_default(),
                })
            }
            _ => Err(bad("kind")),
        }
    }

    pub fn json(&self) -> Json {
        match self {
            Self::Position { source: Source { fen, pgn, rules }, prompt, is_asked } => object! {
                "kind": "position", "prompt": prompt.as_str(), "ask": *is_asked;
                "rules": rules.as_deref(), "fen": fen.as_deref(), "pgn": pgn.as_deref()
            },
            Self::Lesson(topic) => object! { "kind": "lesson", "topic": *topic },
            Self::Quiz { topics, count, seed } => {
                object! { "kind": "quiz", "topics": topics.join(" "), "count": *count, "seed": seed.as_str() }
            }
        }
    }
}

/// A field that is text, or absent.
fn words(object: &Value, field: &str) -> Result<Option<String>, Error> {
    match object.get(field) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(words)) => Ok(Some(words.clone())),
        Some(_) => Err(damaged(text::bad_field(field))),
    }
}
