//! The file that holds a set. docs/formats.md describes it.

use super::{Item, OwnStep, Set};
use crate::course::lesson;
use crate::explain::{Error, Passage, message, report};
use crate::notation::{Source, excerpt};
use crate::quiz::{MAX_QUESTIONS, topics};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const MAX_BYTES: usize = 1_000_000;
pub const MAX_ITEMS: usize = 200;
const FORMAT: &str = "castling-lab-set";

/// A pupil's bookmark is found by a hash of this text, so the order of the keys is part of the format.
#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u32,
    title: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    #[serde(rename = "pass-mark", skip_serializing_if = "Option::is_none")]
    pass_mark: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<&'a str>,
    items: Vec<Entry<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Entry<'a> {
    Position {
        prompt: &'a str,
        ask: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: &'a Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        fen: &'a Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pgn: &'a Option<String>,
    },
    Lesson {
        topic: &'a str,
    },
    Quiz {
        topics: String,
        count: usize,
        seed: &'a str,
    },
    #[serde(untagged)]
    Json(Value),
}

/// Finds a pupil's progress in a set, so it never changes.
pub fn digest(json: &str) -> u32 {
    json.chars().fold(0u32, |hash, sign| hash.wrapping_mul(31).wrapping_add(sign.into()))
}

/// A link holds the whole file, so it has no key that says nothing.
fn without_blanks(mut json: Value) -> Value {
    if let Value::Object(fields) = &mut json {
        fields.values_mut().for_each(|value| *value = without_blanks(value.take()));
        fields.retain(|_, value| !value.is_null() && *value != "" && *value != 0 && *value != Value::Array(Vec::new()));
    }
    json
}

fn damaged(why: impl Into<Passage>) -> Error {
    Error::new("bad-set", why)
}

fn bad(name: &str) -> Error {
    damaged(message!("set-bad-field", name))
}

/// Whether a text is meant as a set, even if mail or an editor has renamed its file.
pub fn is_set(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

fn check_limits(json: &str, count: usize) -> Result<(), Error> {
    match json.len() {
        bytes if bytes > MAX_BYTES => Err(Error::new("too-large", message!("set-too-large"))),
        _ if count > MAX_ITEMS => Err(damaged(message!("too-many-items", count))),
        _ => Ok(()),
    }
}

impl Set {
    /// `json` is this set's file.
    pub fn check_limits(&self, json: &str) -> Result<(), Error> {
        check_limits(json, self.items.len())
    }

    /// All or nothing, for pupils.
    pub fn read(json: &str) -> Result<Self, Error> {
        let set = Self::read_leniently(json)?;
        for (index, item) in set.items.iter().enumerate() {
            if let Item::Unreadable { why, .. } = item {
                return Err(damaged(why.clone()).within(message!("in-item", number = index + 1)));
            }
        }
        Ok(set)
    }

    /// An item that cannot be read is kept as it is.
    pub fn read_leniently(json: &str) -> Result<Self, Error> {
        check_limits(json, 0)?;
        let file: Value = serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| match error {
            _ if !json.contains(FORMAT) => damaged(message!("not-a-set")),
            _ if error.is_eof() => damaged(message!("set-cut-short")),
            _ => damaged(message!("set-damaged", line = error.line(), column = error.column())),
        })?;
        if file.get("format").and_then(Value::as_str) != Some(FORMAT) {
            return Err(damaged(message!("not-a-set")));
        }
        match file.get("version").and_then(Value::as_u64) {
            Some(1 | 2) => {}
            Some(version @ 3..) => {
                return Err(Error::new("newer-version", message!("set-is-newer", version = version.to_string())));
            }
            _ => return Err(bad("version")),
        }
        let items = file.get("items").and_then(Value::as_array).ok_or_else(|| bad("items"))?;
        check_limits(json, items.len())?;
        let item =
            |json| Item::read(json).unwrap_or_else(|error| Item::Unreadable { json: json.clone(), why: error.message });
        let number = |name| file.get(name).and_then(Value::as_u64);
        Ok(Self {
            title: text_field(&file, "title")?.unwrap_or_default(),
            items: items.iter().map(item).collect(),
            id: number("id").map(|id| id as u32),
            pass_mark: number("pass-mark").map(|mark| mark.min(100) as u8),
            language: text_field(&file, "lang")?,
        })
    }

    pub fn write(&self) -> String {
        serde_json::to_string(&self.file()).unwrap_or_default()
    }

    /// For a file that a person may open.
    pub fn write_indented(&self) -> String {
        // The indents must not make a file too large to open.
        serde_json::to_string_pretty(&self.file())
            .ok()
            .filter(|json| json.len() <= MAX_BYTES)
            .unwrap_or_else(|| self.write())
    }

    fn file(&self) -> File<'_> {
        let Self { title, items, id, pass_mark, language } = self;
        // A set that has nothing of version 2 keeps its text, letter for letter.
        let is_new = id.is_some()
            || pass_mark.is_some()
            || language.is_some()
            || items.iter().any(|item| matches!(item, Item::Step(_)));
        let (version, items) = (if is_new { 2 } else { 1 }, items.iter().map(Item::entry).collect());
        File { format: FORMAT, version, title, id: *id, pass_mark: *pass_mark, lang: language.as_deref(), items }
    }
}

impl Item {
    fn read(item: &Value) -> Result<Self, Error> {
        let unknown = |topic: &str| damaged(message!("no-such-lesson", topic = excerpt(topic)));
        match text_field(item, "kind")?.as_deref() {
            Some("step") => {
                let step = OwnStep::deserialize(item).map_err(|_| bad("step"))?;
                step.game()?;
                Ok(step.into())
            }
            Some("position") => {
                let source = Source {
                    letters: None,
                    language: None,
                    fen: text_field(item, "fen")?,
                    pgn: text_field(item, "pgn")?,
                    rules: text_field(item, "rules")?,
                };
                source.fen.as_ref().or(source.pgn.as_ref()).ok_or_else(|| bad("fen"))?;
                report::whole_game(&source, 0)?;
                let is_asked = item.get("ask").map_or(Some(false), Value::as_bool).ok_or_else(|| bad("ask"))?;
                Ok(Self::Position { source, prompt: text_field(item, "prompt")?.unwrap_or_default(), is_asked })
            }
            Some("lesson") => {
                let topic = text_field(item, "topic")?.ok_or_else(|| bad("topic"))?;
                Ok(Self::Lesson(lesson::by_topic(&topic).ok_or_else(|| unknown(&topic))?.topic))
            }
            Some("quiz") => {
                let count =
                    item.get("count").and_then(Value::as_u64).filter(|n| (1..=MAX_QUESTIONS as u64).contains(n));
                let topics = text_field(item, "topics")?.unwrap_or_default();
                Ok(Self::Quiz {
                    topics: topics
                        .split_whitespace()
                        .map(|topic| topics::find(topic).ok_or_else(|| unknown(topic)))
                        .collect::<Result<_, Error>>()?,
                    count: count.ok_or_else(|| damaged(message!("bad-quiz-count")))? as usize,
                    seed: text_field(item, "seed")?.unwrap_or_default(),
                })
            }
            _ => Err(bad("kind")),
        }
    }

    fn entry(&self) -> Entry<'_> {
        match self {
            Self::Step(step) => {
                let mut json = without_blanks(serde_json::to_value(step).unwrap_or_default());
                json.as_object_mut().map(|fields| fields.insert("kind".into(), "step".into()));
                Entry::Json(json)
            }
            Self::Unreadable { json, .. } => Entry::Json(json.clone()),
            Self::Position { source: Source { fen, pgn, rules, .. }, prompt, is_asked } => {
                Entry::Position { prompt, ask: *is_asked, rules, fen, pgn }
            }
            Self::Lesson(topic) => Entry::Lesson { topic },
            Self::Quiz { topics, count, seed } => Entry::Quiz { topics: topics.join(" "), count: *count, seed },
        }
    }
}

/// A field that is text, or absent.
fn text_field(object: &Value, field: &str) -> Result<Option<String>, Error> {
    match object.get(field) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(words)) => Ok(Some(words.clone())),
        Some(_) => Err(bad(field)),
    }
}
