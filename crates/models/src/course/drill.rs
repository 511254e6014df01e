//! The quizzes that the course opens in its own place, and where it leads next.

use super::lesson::{self, Lesson};
use super::{Course, StudyAction};
use crate::quiz::{QuizAttributes, topics};
use castling_rules::explain::{Message, message};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Drill {
    Review,
    WeakSpots,
    Easy,
}

impl Drill {
    pub const ALL: [Self; 3] = [Self::Review, Self::WeakSpots, Self::Easy];

    /// As the attribute `page` has it.
    pub fn page(self) -> &'static str {
        match self {
            Self::Review => "review",
            Self::WeakSpots => "weak-spots",
            Self::Easy => "easy-quiz",
        }
    }

    pub(super) fn attributes(self) -> QuizAttributes {
        QuizAttributes {
            is_review: self == Self::Review,
            topics: (self == Self::WeakSpots).then(|| topics::WEAK.into()),
            level: (self == Self::Easy).then(|| "easy".into()),
            count: Some("8".into()),
            ..QuizAttributes::default()
        }
    }
}

impl Course {
    /// The unfinished lesson with most weak ideas; else a quiz on the weak ones; else the next lesson.
    pub fn onward(&self) -> (Message, StudyAction) {
        let record = self.pupil.record();
        let weak: Vec<_> = record.just_missed().iter().collect();
        let weakness = |lesson: &&Lesson| weak.iter().filter(|one| one.topic() == lesson.topic).count();
        let unfinished = lesson::all().iter().rev().filter(|lesson| !self.pupil.has_finished(lesson));
        let weakest = unfinished.max_by_key(weakness).filter(|lesson| weakness(lesson) > 0);
        if weakest.is_none() && !weak.is_empty() {
            return (message!("weak-spots"), StudyAction::Drill(Some(Drill::WeakSpots)));
        }
        let topic = weakest.or_else(|| self.next_lesson()).unwrap_or(self.lesson).topic;
        let label = match record.ideas.is_empty() && self.pupil.work().lessons.is_empty() {
            true => message!("start-with", lesson = lesson::title(topic)),
            false => message!("continue-with", lesson = lesson::title(topic)),
        };
        (label, StudyAction::Open(topic))
    }
}
