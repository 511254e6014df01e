//! A lesson is a file in static/lessons, with its words in the locales. docs/course.md describes both.

use super::{Exercise, Question, Step};
use castling_rules::explain::{Error, Message, Words, facts, message};
use castling_rules::notation::excerpt;
use serde::Deserialize;
use std::sync::LazyLock;

// `FILES`: the topic and the text of each file, as build.rs found them.
include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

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

#[derive(Default, PartialEq, Debug, Deserialize)]
pub struct Lesson {
    /// The file's name. It is public.
    #[serde(skip)]
    pub topic: &'static str,
    pub steps: Vec<Step>,
    /// What is wrong with the file. A step's position and task are checked when it is opened.
    #[serde(skip)]
    pub fault: Option<Error>,
    /// The id of the step whose board stands for the lesson.
    #[serde(default)]
    pub(super) picture: String,
    part: String,
    order: u32,
}

impl Lesson {
    pub fn is_path(&self) -> bool {
        self.topic == PATH
    }

    pub fn read(topic: &'static str, json: &str) -> Self {
        let mut lesson = serde_json::from_str(json).unwrap_or_else(|error| {
            let place =
                message!("lesson-file-line", file = format!("static/lessons/{topic}.json"), line = error.line());
            let fault = Error::new("bad-lesson", quoted(&error.to_string())).within(place);
            Self { fault: Some(fault), order: u32::MAX, ..Self::default() }
        });
        lesson.steps.iter_mut().for_each(|step| step.lesson = topic);
        Self { topic, ..lesson }
    }
}

/// Only the start, since serde quotes a value of any length.
fn quoted(text: &str) -> Message {
    message!("own-words", text = text.chars().take(300).collect::<String>())
}

impl Step {
    /// What the pupil reads first. The entry may have the attributes `ask`, `hint` and `then`, and the step's options.
    pub fn words(&self) -> Message {
        Message::new(format!("lesson-{}_{}", self.lesson, self.id))
    }

    pub fn exercise_in_lesson(&self) -> Result<Exercise, Error> {
        let salt: usize = self.id.bytes().map(usize::from).sum();
        // The first in the locale is right; the pupil must not find it there every time.
        let mut options: Vec<_> = self.options.iter().map(|name| self.words().attribute(name)).collect();
        let right = salt % options.len().max(1);
        options.rotate_right(right);
        (self.board.clone().unwrap_or_default().read())
            .and_then(|(reading, node)| self.exercise_at(reading, node, salt, Question::Fact { options, right }))
            .map_err(|error| Error::new("bad-lesson", quoted(&self.words().id).then(error.message)))
    }

    /// A lesson's step with its words written in, for a teacher to change.
    pub fn in_words(&self, words: &Words) -> Self {
        let own = |attribute| words.say_if_any(&self.words().attribute(attribute)).unwrap_or_default();
        let options = self.exercise_in_lesson().map(|it| it.options()).unwrap_or_default();
        let is_first = |option: &Message| self.options.first().is_some_and(|it| *option == self.words().attribute(it));
        Self {
            id: format!("{}/{}", self.lesson, self.id),
            text: words.say(&self.words()),
            // In the first steps, `ask` is for a second move.
            ask: if self.show.is_empty() { own("ask") } else { String::new() },
            hint: own("hint"),
            then: own("then"),
            right: options.iter().position(is_first).unwrap_or(0),
            options: options.iter().take(self.options.len()).map(|option| words.say(option)).collect(),
            board: self.board.clone(),
            task: self.task.clone(),
            touch_move: self.touch_move.clone(),
            acts: self.acts.clone(),
            ..Self::default()
        }
    }
}
