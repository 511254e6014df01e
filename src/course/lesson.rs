//! A lesson is a file in static/lessons, with its words in the locales. docs/course.md describes both.

use super::{Exercise, written_task};
use crate::chess::arbiter::Code;
use crate::explain::{Error, Message, Passage, facts, message, report};
use crate::notation::{Source, excerpt};
use std::sync::LazyLock;

// `FILES`: the topic and the text of each file, as build.rs found them.
include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

const LESSON_KEYS: [&str; 2] = ["part", "order"];
const STEP_KEYS: [&str; 9] = ["step", "rules", "fen", "pgn", "touch-move", "acts", "show", "task", "teaches"];

/// The topic of the first steps, which come before the course and are no part of it.
pub const PATH: &str = "first-steps";

/// In the order of the course.
static ALL: LazyLock<[Lesson; FILES.len()]> = LazyLock::new(|| {
    let mut lessons = FILES.map(|(topic, text)| Lesson::read(topic, text));
    lessons.sort_unstable_by_key(|lesson| (!lesson.is_path(), lesson.order, lesson.topic));
    lessons
});

/// The first steps, and then the course.
pub fn every() -> &'static [Lesson] {
    &*ALL
}

/// The lessons of the course.
pub fn all() -> &'static [Lesson] {
    let [_path, course @ ..] = &*ALL;
    course
}

pub fn first() -> &'static Lesson {
    let [_path, first, ..] = &*ALL;
    first
}

pub fn path() -> &'static Lesson {
    let [path, ..] = &*ALL;
    path
}

pub fn by_topic(topic: &str) -> Option<&'static Lesson> {
    every().iter().find(|lesson| lesson.topic.eq_ignore_ascii_case(topic.trim()))
}

/// The lessons, in runs that share a part.
pub fn parts() -> impl Iterator<Item = (Message, &'static [Lesson])> {
    let named = |part: &'static [Lesson]| Some((Message::new(format!("part-{}", part.first()?.part)), part));
    all().chunk_by(|one, other| one.part == other.part).filter_map(named)
}

pub fn title(topic: &str) -> Message {
    Message::new(format!("lesson-{topic}"))
}

pub fn unknown_topic(topic: &str, known: impl IntoIterator<Item = &'static str>) -> Error {
    Error::new("unknown-topic", message!("unknown-topic", topic = excerpt(topic), known = facts::list(known)))
}

#[derive(PartialEq, Debug)]
pub struct Lesson {
    /// The file's name. It is public.
    pub topic: &'static str,
    pub steps: Vec<Step>,
    /// What is wrong with the file's lines. A step's position and task are checked when it is opened.
    pub faults: Vec<Error>,
    part: &'static str,
    order: u32,
}

#[derive(PartialEq, Debug)]
pub struct Step {
    /// Stored progress names a step by this, so it never changes.
    pub id: &'static str,
    block: Block,
}

/// Lines of `key: value`, up to a blank one.
#[derive(PartialEq, Debug)]
struct Block {
    topic: &'static str,
    first_line: usize,
    fields: Vec<Field>,
}

#[derive(PartialEq, Debug)]
struct Field {
    line: usize,
    key: &'static str,
    value: &'static str,
}

impl Lesson {
    pub fn is_path(&self) -> bool {
        self.topic == PATH
    }

    pub fn read(topic: &'static str, text: &'static str) -> Self {
        let lines: Vec<_> = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)).collect();
        let mut blocks = lines.split(|(_, line)| line.is_empty()).filter(|block| !block.is_empty());
        let mut faults = Vec::new();
        let head = Block::read(topic, blocks.next().unwrap_or_default(), &LESSON_KEYS, &LESSON_KEYS, &mut faults);
        let order = head.get("order").map(|order| order.parse().map_err(|_| head.bad_value("order")));
        let order = order.unwrap_or(Ok(u32::MAX)).map_err(|fault| faults.push(fault)).unwrap_or(u32::MAX);
        let mut steps: Vec<Step> = Vec::new();
        for lines in blocks {
            let block = Block::read(topic, lines, &STEP_KEYS, &["step", "task"], &mut faults);
            let id = block.get("step").unwrap_or_default();
            if !id.bytes().all(|sign| sign.is_ascii_alphanumeric() || sign == b'-') {
                faults.push(block.bad_value("step"));
            } else if !id.is_empty() && steps.iter().any(|step| step.id == id) {
                faults.push(block.fault("step", message!("lesson-file-repeated-step", id)));
            }
            steps.push(Step { id, block });
        }
        faults.extend(steps.is_empty().then(|| head.fault("", message!("lesson-file-no-steps"))));
        Self { topic, steps, faults, part: head.get("part").unwrap_or_default(), order }
    }
}

impl Step {
    pub fn get(&self, key: &str) -> Option<&'static str> {
        self.block.get(key)
    }

    /// What the pupil reads first. The entry may have the attributes `ask`, `hint` and `then`.
    pub fn words(&self) -> Message {
        Message::new(format!("lesson-{}_{}", self.block.topic, self.id))
    }

    pub fn is_scored(&self) -> bool {
        self.get("task") != Some("read")
    }

    pub fn exercise(&self) -> Result<Exercise, Error> {
        let (block, given) = (&self.block, |key| self.get(key).map(String::from));
        let source = Source { fen: given("fen"), pgn: given("pgn"), rules: given("rules"), ..Source::default() };
        let reading = report::whole_game(&source, 0).map_err(|error| {
            let is_sound = |source| report::whole_game(&source, 0).is_ok();
            let start = Source { pgn: None, ..source.clone() };
            let key = match (is_sound(Source { fen: None, ..start.clone() }), is_sound(start)) {
                (_, true) => "pgn",
                (true, _) => "fen",
                _ => "rules",
            };
            block.fault(key, error.message)
        })?;
        let salt = self.id.bytes().map(usize::from).sum();
        let task = block.parse("task", |task| written_task::read(task, &reading.game, &self.words(), salt))?;
        Ok(Exercise {
            code: block.parse("touch-move", Code::by_id)?,
            shown: block.parse("show", |written| written_task::tried(written, &reading.game, reading.game.plies()))?,
            acts: block.parse("acts", written_task::acts)?.unwrap_or_default(),
            staging: super::Staging { tells_own_facts: true, ..Default::default() },
            ..Exercise::new(reading, task.ok_or_else(|| block.missing("task"))?)
        })
    }
}

impl Block {
    fn read(
        topic: &'static str,
        lines: &[(usize, &'static str)],
        known: &[&str],
        needed: &[&str],
        faults: &mut Vec<Error>,
    ) -> Self {
        let mut block = Self { topic, first_line: lines.first().map_or(1, |(line, _)| *line), fields: Vec::new() };
        for &(line, text) in lines {
            let why = match text.split_once(':').map(|(key, value)| (key.trim(), value.trim())) {
                None | Some((_, "")) => message!("lesson-file-not-a-field", text = excerpt(text)),
                Some((key, _)) if !known.contains(&key) => {
                    message!("lesson-file-unknown-key", key = excerpt(key), known = facts::list(known.iter().copied()))
                }
                Some((key, _)) if block.get(key).is_some() => message!("lesson-file-repeated-key", key),
                Some((key, value)) => {
                    block.fields.push(Field { line, key, value });
                    continue;
                }
            };
            faults.push(block.fault_at(line, why));
        }
        faults.extend(needed.iter().filter(|key| block.get(key).is_none()).map(|key| block.missing(key)));
        block
    }

    fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    fn get(&self, key: &str) -> Option<&'static str> {
        self.field(key).map(|field| field.value)
    }

    fn parse<T>(&self, key: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Error> {
        self.get(key).map(|value| read(value).ok_or_else(|| self.bad_value(key))).transpose()
    }

    fn missing(&self, key: &str) -> Error {
        self.fault(key, message!("lesson-file-missing-key", key))
    }

    fn bad_value(&self, key: &str) -> Error {
        self.fault(key, message!("lesson-file-bad-value", key, value = excerpt(self.get(key).unwrap_or_default())))
    }

    fn fault(&self, key: &str, why: impl Into<Passage>) -> Error {
        self.fault_at(self.field(key).map_or(self.first_line, |field| field.line), why)
    }

    fn fault_at(&self, line: usize, why: impl Into<Passage>) -> Error {
        let file = format!("static/lessons/{}.txt", self.topic);
        Error::new("bad-lesson", why).within(message!("lesson-file-line", file, line))
    }
}
