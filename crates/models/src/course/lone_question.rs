//! A `<castling-question>` that stands alone in an article. It keeps no score, and stores nothing.

use super::{ExerciseState, Misconception, OwnQuestion, Session, Solver, StudyAction, Tries};
use crate::services::{Answer, Answers, Request};
use crate::{Effect, Model, Shared, Spot};
use castling_rules::explain::Event;

#[derive(Clone, Default)]
pub struct LoneQuestion {
    pub session: Session,
    pub question: OwnQuestion,
    /// `None` until some text has given a position.
    pub state: Option<Shared<ExerciseState>>,
    /// As it was before any answer.
    fresh: Option<Shared<ExerciseState>>,
    answers: Answers,
    pending: Option<Box<Request>>,
}

impl Model for LoneQuestion {
    type Action = StudyAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: StudyAction) {
        let Some(state) = &mut self.state else { return };
        match action {
            StudyAction::Exercise(action) => {
                let probed = Solver::new(&state.exercise).probes().iter().next();
                let topic = probed.unwrap_or(Misconception::MisreadsBoard).topic();
                if let Some(response) = self.session.act(state, action, 0, topic) {
                    let blamed = response.marking.culprit(topic);
                    self.session.answered(response, blamed);
                }
            }
            StudyAction::Restart => {
                self.state.clone_from(&self.fresh);
                self.session.turns += 1;
                self.session.effects = vec![Effect::Focus(Spot::Opening)];
            }
            _ => {}
        }
    }

    fn turn(&self) -> usize {
        self.session.turns
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.session.events)
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.session.effects)
    }

    fn request(&self) -> Option<Request> {
        self.pending.as_deref().cloned().or_else(|| self.state.as_ref()?.exercise.request())
    }

    fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        if self.pending.is_none() {
            return self.state.iter_mut().for_each(|state| state.exercise.take(&answer));
        }
        self.answers.add(request, answer);
        self.pose();
    }
}

impl LoneQuestion {
    /// An answer stays, unless the question has become another.
    pub fn configure(&mut self, question: OwnQuestion, text_was_set: bool) {
        let is_same = !text_was_set && (&question.ask, &question.castle) == (&self.question.ask, &self.question.castle);
        self.question = question;
        if !is_same {
            self.answers.clear();
            self.pose();
        }
    }

    fn pose(&mut self) {
        let reading = match self.answers.read(&self.question.source, 0) {
            Ok((reading, _)) => reading,
            Err(request) => return self.pending = Some(request),
        };
        self.pending = None;
        let exercise = self.question.exercise(reading);
        self.session.report(Vec::from_iter(exercise.as_ref().err().cloned()));
        if let Ok(exercise) = exercise {
            self.fresh = Some(Shared::new(ExerciseState::new(exercise, Tries::Alone)));
            self.state.clone_from(&self.fresh);
        }
    }
}
