//! The state of `<castling-lesson>` and `<castling-quiz>`.

mod course;
mod drill;
mod paper;
mod quiz;
mod shelf;

pub use course::{Course, CoursePage};
pub use drill::{Drill, DrillAction};
pub use paper::{Paper, Posed};
pub use quiz::{Current, Quiz};
pub use shelf::{Shelf, Stores};

use super::Event;
use crate::coach::course::{Misconception, lesson};
use crate::coach::phrases::series;
use crate::coach::{Error, Json, object, text};
use crate::notation::{excerpt, fen};

#[derive(Clone, PartialEq, Debug)]
pub enum StudyAction {
    Drill(DrillAction),
    Next,
    Back,
    /// Opens the contents, or closes them.
    Contents,
    /// A lesson, by its topic.
    Open(&'static str),
    /// From extra practice or a lesson, back to the quiz's result.
    Result,
    /// Asks whether to clear the progress, or withdraws the question.
    AskToClear(bool),
    Clear,
}

/// What a lesson and a quiz have in common.
#[derive(Default)]
pub struct Desk {
    pub errors: Vec<Error>,
    pub is_unsaved: bool,
    pub asks_to_clear: bool,
    /// Counts the pages that the pupil has turned, so that focus can follow.
    pub turns: usize,
    pub events: Vec<Event>,
}

impl Desk {
    fn report(&mut self, errors: Vec<Error>) {
        self.events.extend(errors.iter().filter(|error| !self.errors.contains(error)).map(Event::error));
        self.errors = errors;
    }

    fn turn_page(&mut self) {
        self.turns = self.turns.wrapping_add(1);
        self.asks_to_clear = false;
    }

    /// `fen` is taken before the answer, since a line of play changes the exercise.
    fn answered(&mut self, drill: &Drill, Answered { index, topic, fen, correct, blamed, score }: Answered) {
        // For an LMS, which wants the answer itself. It is no part of the public interface.
        let response = object! { "topic": topic, "index": index, "answer": drill.given.as_str(), "correct": correct, "score": score };
        self.events.push(Event { name: "castling-lab:response", detail: response });
        let detail = object! {
            "index": index, "topic": topic, "fen": fen, "correct": correct, "misconception": blamed.map(Misconception::id)
        };
        self.events.push(Event { name: "castling-answer", detail });
    }

    /// For a set's player, whose lesson may have been done elsewhere. It is no part of the public interface.
    fn found_finished(&mut self, score: &Score) {
        let detail = object! { "correct": score.correct, "total": score.total };
        self.events.push(Event { name: "castling-lab:finished", detail });
    }

    fn completed(&mut self, topic: Option<&str>, score: &Score) {
        let misconceptions = Json::list(score.to_review.iter().map(|one| one.id()));
        let detail = object! { "topic": topic, "correct": score.correct, "total": score.total, "misconceptions": misconceptions };
        self.events.push(Event { name: "castling-complete", detail });
    }
}

struct Answered {
    index: usize,
    topic: &'static str,
    fen: String,
    correct: bool,
    blamed: Option<Misconception>,
    /// A quiz's right answers so far.
    score: usize,
}

#[derive(Default, PartialEq, Debug)]
pub struct Score {
    pub correct: usize,
    pub total: usize,
    pub to_review: Vec<Misconception>,
}

fn fen_of(drill: &Drill) -> String {
    fen::write(drill.exercise.position())
}

fn find_lesson(topic: &str) -> Result<&'static lesson::Lesson, Error> {
    lesson::by_topic(topic).ok_or_else(|| {
        let known: Vec<_> = lesson::ALL.iter().map(|lesson| lesson.topic.into()).collect();
        Error::new("unknown-topic", text::bad_topic(excerpt(topic), series(&known, text::OR)))
    })
}
