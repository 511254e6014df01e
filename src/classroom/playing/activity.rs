//! One part of a set, running.

use crate::board::{Attributes, BoardWidget, WidgetAction};
use crate::browser::storage::Stores;
use crate::browser::{Model, Shared};
use crate::classroom::Part;
use crate::course::{Course, Response, StudyAction};
use crate::explain::Event;
use crate::quiz::Quiz;

#[derive(Clone, PartialEq, Debug)]
pub enum ActivityAction {
    Board(WidgetAction),
    Study(StudyAction),
}

#[derive(Clone, PartialEq)]
pub enum Activity {
    Board(Shared<BoardWidget>),
    Lesson(Shared<Course>),
    Quiz(Shared<Quiz>),
}

impl Model for Activity {
    type Action = ActivityAction;

    fn update(&mut self, action: ActivityAction) {
        match (self, action) {
            (Self::Board(widget), ActivityAction::Board(action)) => widget.update(action),
            (Self::Lesson(course), ActivityAction::Study(action)) => course.update(action),
            (Self::Quiz(quiz), ActivityAction::Study(action)) => quiz.update(action),
            _ => {}
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        match self {
            Self::Board(widget) => widget.take_events(),
            Self::Lesson(course) => course.take_events(),
            Self::Quiz(quiz) => quiz.take_events(),
        }
    }
}

impl Activity {
    /// `place` keeps apart the progress of two quizzes that are alike.
    pub fn start(part: &Part, stores: &Stores, place: &str, random_seed: u32) -> Self {
        match part {
            Part::Board { source, .. } => {
                let mut widget = BoardWidget::new(random_seed);
                widget.configure(Attributes { source: source.clone(), ..Attributes::default() }, true);
                Self::Board(Shared::new(widget))
            }
            Part::Lesson(topic) => Self::Lesson(Shared::new(Course::of(stores, topic))),
            Part::Quiz { attributes, .. } => {
                let mut quiz = Quiz::new(stores, random_seed);
                quiz.configure(attributes, place);
                Self::Quiz(Shared::new(quiz))
            }
        }
    }

    pub(super) fn take_response(&mut self) -> Option<Response> {
        match self {
            Self::Board(_) => None,
            Self::Lesson(course) => course.session.response.take(),
            Self::Quiz(quiz) => quiz.session.response.take(),
        }
    }
}
