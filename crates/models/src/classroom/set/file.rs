//! The file that holds a set. docs/formats.md describes it.

use super::version1::{self, Origin};
use super::{Item, Set, Step};
use crate::course::lesson;
use crate::quiz::{MAX_QUESTIONS, topics};
use castling_rules::explain::{Error, Passage, message};
use castling_rules::notation::{Fault, Reading, Source, excerpt};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

pub const MAX_BYTES: usize = 1_000_000;
pub const MAX_ITEMS: usize = 200;
const FORMAT: &str = "castling-lab-set";

/// The reader, or its service's answers.
pub type ReadGame<'a> = &'a dyn Fn(&Source) -> Result<Reading, Fault>;

const VERSION: u32 = 2;

/// `I` is an item as it is read, or as it is written.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct File<I> {
    format: String,
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pass_mark: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    class: Vec<String>,
    #[serde(skip_serializing)]
    edition: Option<u16>,
    #[serde(skip_serializing)]
    digest: Option<u32>,
    items: Vec<I>,
}

#[derive(Deserialize)]
struct Head {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Entry {
    #[serde(skip_serializing)]
    Position(version1::Position),
    #[serde(skip_serializing)]
    Step(Box<Step>),
    Lesson {
        topic: String,
    },
    Quiz {
        #[serde(default)]
        topics: String,
        count: usize,
        #[serde(default)]
        seed: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        easy: bool,
    },
    #[serde(untagged, skip_deserializing)]
    Json(Value),
}

/// Of a file's text without its layout. It finds a pupil's progress in a set, so it never changes.
pub fn digest(json: &str) -> u32 {
    let (mut is_in_text, mut is_escaped) = (false, false);
    let counts = |sign: &char| {
        is_in_text ^= *sign == '"' && !is_escaped;
        is_escaped = *sign == '\\' && !is_escaped;
        is_in_text || !sign.is_whitespace()
    };
    // The first release's links spelt these out.
    let json = json.replace(r"\u000a", r"\n").replace(r"\u0009", r"\t").replace(r"\u000d", r"\r");
    json.chars().filter(counts).fold(0u32, |hash, sign| hash.wrapping_mul(31).wrapping_add(sign.into()))
}

/// A link holds the whole file, so it has no key that says nothing.
fn without_blanks(mut json: Value) -> Value {
    if let Value::Object(fields) = &mut json {
        fields.values_mut().for_each(|value| *value = without_blanks(value.take()));
        fields.retain(|_, value| !value.is_null() && *value != "" && *value != 0 && *value != Value::Array(Vec::new()));
    }
    json
}

pub(super) fn step_json(step: &Step) -> Value {
    let mut json = without_blanks(serde_json::to_value(step).unwrap_or_default());
    json.as_object_mut().map(|fields| fields.insert("kind".into(), "step".into()));
    json
}

fn damaged(why: impl Into<Passage>) -> Error {
    Error::new("bad-set", why)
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
        Self::read_leniently(json)?.whole()
    }

    pub fn whole(self) -> Result<Self, Error> {
        for (index, item) in self.items.iter().enumerate() {
            if let Item::Unreadable { why, .. } = item {
                return Err(damaged(why.clone()).within(message!("in-item", number = index + 1)));
            }
        }
        Ok(self)
    }

    /// An item that cannot be read is kept as it is.
    pub fn read_leniently(json: &str) -> Result<Self, Error> {
        Self::read_with(json, &|source| castling_reader::read(source, 0))
    }

    pub fn read_with(json: &str, read: ReadGame) -> Result<Self, Error> {
        check_limits(json, 0)?;
        let json = json.trim_start_matches('\u{feff}');
        let unreadable = |error: serde_json::Error| match error {
            _ if !json.contains(FORMAT) => damaged(message!("not-a-set")),
            _ if error.is_eof() => damaged(message!("set-cut-short")),
            _ => damaged(message!("set-damaged", line = error.line(), column = error.column())),
        };
        match serde_json::from_str(json).map_err(unreadable)? {
            Head { format, .. } if format != FORMAT => return Err(damaged(message!("not-a-set"))),
            Head { version, .. } if version > VERSION => {
                return Err(Error::new("newer-version", message!("set-is-newer", version)));
            }
            _ => {}
        }
        let File::<&RawValue> { title, id, pass_mark, lang, class, edition, digest: stated, items, .. } =
            serde_json::from_str(json).map_err(unreadable)?;
        check_limits(json, items.len())?;
        let value = |raw: &RawValue| serde_json::from_str::<Value>(raw.get()).unwrap_or_default();
        let was_asked = items.iter().map(|raw| value(raw).get("ask") == Some(&Value::Bool(true))).collect();
        let own_digest = digest(json);
        let item = |raw: &RawValue| {
            let damage = || {
                let before = json.split(raw.get()).next().unwrap_or_default();
                let column = before.rsplit('\n').next().map_or(0, |line| line.chars().count()) + 1;
                damaged(message!("set-damaged", line = before.split('\n').count(), column))
            };
            let item = serde_json::from_str(raw.get()).map_err(|_| damage()).and_then(|entry| Item::of(entry, read));
            item.unwrap_or_else(|error| Item::Unreadable { json: value(raw), why: error.message })
        };
        Ok(Self {
            title,
            items: items.into_iter().map(item).collect(),
            id: id.or(Some(own_digest)),
            pass_mark: pass_mark.map(|mark| mark.min(100)),
            language: lang,
            class,
            origin: Origin { digest: stated.or(Some(own_digest)), edition, was_asked },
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

    fn file(&self) -> File<Entry> {
        let Self { title, id, pass_mark, language, class, .. } = self.clone();
        let items = self.items.iter().map(Item::entry).collect();
        File {
            format: FORMAT.into(),
            version: VERSION,
            title,
            id,
            pass_mark,
            lang: language,
            class,
            edition: None,
            digest: None,
            items,
        }
    }
}

impl Item {
    fn of(entry: Entry, read: ReadGame) -> Result<Self, Error> {
        let unknown = |topic: &str| damaged(message!("no-such-lesson", topic = excerpt(topic)));
        let mut step = match entry {
            Entry::Position(position) => position.into_step(read)?,
            Entry::Step(step) => *step,
            Entry::Lesson { topic } => return Ok(Self::Lesson(lesson::by_topic(&topic).ok_or(unknown(&topic))?.topic)),
            Entry::Quiz { topics, count: count @ 1..=MAX_QUESTIONS, seed, easy } => {
                let topics = topics.split_whitespace().map(|topic| topics::find(topic).ok_or_else(|| unknown(topic)));
                return Ok(Self::Quiz { topics: topics.collect::<Result<_, _>>()?, count, seed, is_easy: easy });
            }
            Entry::Quiz { .. } | Entry::Json(_) => return Err(damaged(message!("bad-quiz-count"))),
        };
        step.board.iter_mut().try_for_each(|board| board.make_exact(read))?;
        step.game()?;
        Ok(step.into())
    }

    fn entry(&self) -> Entry {
        match self {
            Self::Step(step) => Entry::Json(step_json(step)),
            Self::Unreadable { json, .. } => Entry::Json(json.clone()),
            Self::Lesson(topic) => Entry::Lesson { topic: topic.to_string() },
            Self::Quiz { topics, count, seed, is_easy } => {
                Entry::Quiz { topics: topics.join(" "), count: *count, seed: seed.clone(), easy: *is_easy }
            }
        }
    }
}
