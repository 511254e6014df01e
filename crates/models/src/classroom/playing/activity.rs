//! One part of a set, running.

use super::RunningStep;
use crate::classroom::Item;
use crate::course::{Course, Session, StudyAction};
use crate::pupil::{Outcome, Pupil};
use crate::quiz::Quiz;
use crate::services::{Answer, Request};
use crate::{Effect, Model, Shared};
use castling_rules::explain::Event;

#[derive(Clone, PartialEq)]
pub enum Activity {
    Step(Shared<RunningStep>),
    Lesson(Shared<Course>),
    Quiz(Shared<Quiz>),
}

impl Model for Activity {
    type Action = StudyAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: StudyAction) {
        match self {
            Self::Step(step) => step.update(action),
            Self::Lesson(course) => course.update(action),
            Self::Quiz(quiz) => quiz.update(action),
        }
    }

    fn turn(&self) -> usize {
        match self {
            Self::Step(step) => step.session.turns,
            Self::Lesson(course) => course.turn(),
            Self::Quiz(quiz) => quiz.turn(),
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.session().effects)
    }

    fn request(&self) -> Option<Request> {
        match self {
            Self::Step(step) => step.request(),
            Self::Lesson(course) => course.request(),
            Self::Quiz(quiz) => quiz.request(),
        }
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        match self {
            Self::Step(step) => step.answer(request, answer),
            Self::Lesson(course) => course.answer(request, answer),
            Self::Quiz(quiz) => quiz.answer(request, answer),
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.session().events)
    }
}

impl Activity {
    /// `place` keeps apart the progress of two quizzes that are alike.
    pub fn start(item: &Item, pupil: &Pupil, place: &str, random_seed: u32) -> Option<Self> {
        Some(match item {
            Item::Step(step) => Self::Step(Shared::new(RunningStep::new(step))),
            Item::Lesson(topic) => Self::Lesson(Shared::new(Course::of(pupil.clone(), topic))),
            other => {
                let mut quiz = Quiz::new(pupil.clone(), random_seed);
                quiz.configure(&other.quiz_attributes()?, place);
                Self::Quiz(Shared::new(quiz))
            }
        })
    }

    pub(super) fn session(&mut self) -> &mut Session {
        match self {
            Self::Step(step) => &mut step.session,
            Self::Lesson(course) => &mut course.session,
            Self::Quiz(quiz) => &mut quiz.session,
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        let (done, answers, confirmed) = match self {
            Self::Step(step) => (
                step.is_done() || step.first_try.is_some(),
                step.step.is_question().then_some(step.first_try).into_iter().collect(),
                Vec::new(),
            ),
            Self::Lesson(course) => (course.pupil.has_finished(course.lesson), course.first_tries(), Vec::new()),
            Self::Quiz(quiz) => (quiz.is_over(), quiz.scored_answers(), quiz.score().to_review),
        };
        Outcome { key: String::new(), done, answers, confirmed: confirmed.into_iter().collect() }
    }
}
