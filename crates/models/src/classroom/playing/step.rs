//! A teacher's own step, running.

use crate::classroom::Step;
use crate::course::{ExerciseState, Session, StudyAction, Tries};
use crate::services::{Answer, Request};
use crate::{Model, Shared};
use castling_rules::explain::{Error, Event, Passage, message, rule_card};
use std::rc::Rc;

/// What events and an LMS are told, in the place of a lesson's topic.
const TOPIC: &str = "own";

#[derive(Clone)]
pub struct RunningStep {
    pub step: Rc<Step>,
    /// `None` if the step is at fault.
    pub exercise: Option<Shared<ExerciseState>>,
    /// The comment on the move after which a question is asked.
    pub comment: String,
    pub session: Session,
    /// Among the set's parts.
    pub index: usize,
    pub total: usize,
    /// Whether the first try was right.
    pub first_try: Option<bool>,
}

impl RunningStep {
    pub fn new(step: &Step) -> Self {
        let (fault, mut session) = (step.fault(), Session::default());
        let exercise = step.exercise().ok().filter(|_| fault.is_none());
        session.report(fault.map(|why| Error::new("bad-set", why)).into_iter().collect());
        Self {
            exercise: exercise.map(|exercise| Shared::new(ExerciseState::new(exercise, Tries::Many))),
            comment: step.comment(),
            step: Rc::new(step.clone()),
            session,
            index: 0,
            total: 1,
            first_try: None,
        }
    }

    /// With the rule set, which a lesson's own words would have named.
    pub fn question(&self) -> Passage {
        let Some(state) = &self.exercise else { return Passage::default() };
        let rules = state.exercise.position().rules;
        let is_named = rules.id != "standard" && self.step.is_question();
        let setting = is_named.then(|| message!("under-rules", rules = rule_card::name(rules)));
        Passage::from(setting).then(self.step.question(&state.exercise))
    }

    pub fn is_done(&self) -> bool {
        self.exercise.as_ref().is_none_or(|state| state.is_done)
    }
}

impl Model for RunningStep {
    type Action = StudyAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: StudyAction) {
        let (StudyAction::Exercise(action), Some(exercise)) = (action, &mut self.exercise) else { return };
        let Some(mut response) = self.session.act(exercise, action, self.index, TOPIC) else { return };
        response.is_first_try = self.first_try.is_none();
        self.first_try.get_or_insert(response.marking.correct);
        let blamed = response.marking.culprit(TOPIC);
        self.session.answered(response, blamed);
    }

    fn request(&self) -> Option<Request> {
        self.exercise.as_ref()?.exercise.request()
    }

    fn answer(&mut self, _: Request, answer: Answer) {
        self.exercise.iter_mut().for_each(|state| state.exercise.take(&answer));
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.session.events)
    }
}
