//! What a lesson and a quiz have in common around their exercises.

use super::{ExerciseAction, ExerciseState, Marking, Misconception};
use crate::browser::Model;
use crate::explain::{Answered, Completion, Error, Event, Message};
use crate::notation::fen;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum StudyAction {
    Exercise(ExerciseAction),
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

#[derive(Clone, Default, PartialEq)]
pub struct Session {
    pub errors: Vec<Error>,
    pub is_unsaved: bool,
    pub asks_to_clear: bool,
    /// Counts the pages that the pupil has turned, so that focus can follow.
    pub turns: usize,
    pub events: Vec<Event>,
    /// The latest answer, until a set's player takes it for an LMS.
    pub response: Option<Response>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Response {
    pub index: usize,
    pub topic: &'static str,
    pub answer: Option<Message>,
    pub marking: Marking,
    /// The position that was asked about. A line of play has changed the exercise since.
    fen: String,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Score {
    pub correct: usize,
    pub total: usize,
    pub to_review: Vec<Misconception>,
}

impl Session {
    pub fn report(&mut self, errors: Vec<Error>) {
        self.events.extend(errors.iter().filter(|error| !self.errors.contains(error)).cloned().map(Event::Failed));
        self.errors = errors;
    }

    pub fn turn_page(&mut self) {
        self.turns = self.turns.wrapping_add(1);
        self.asks_to_clear = false;
    }

    /// Hands an action to the exercise at `index`, and returns what came of it if it was an answer.
    pub fn act(
        &mut self,
        state: &mut ExerciseState,
        action: ExerciseAction,
        index: usize,
        topic: &'static str,
    ) -> Option<Response> {
        let fen = fen::write(state.exercise.position());
        let marking = state.update(action);
        self.events.append(&mut state.board.take_events());
        Some(Response { index, topic, answer: state.given.clone(), marking: marking?, fen })
    }

    pub fn answered(&mut self, response: Response, blamed: Option<Misconception>) {
        let Response { index, topic, fen, marking, .. } = self.response.insert(response).clone();
        let misconception = blamed.map(Misconception::id);
        self.events.push(Event::Answered(Answered { index, topic, fen, correct: marking.correct, misconception }));
    }

    pub fn completed(&mut self, topic: Option<&'static str>, Score { correct, total, to_review }: Score) {
        let misconceptions = to_review.into_iter().map(Misconception::id).collect();
        self.events.push(Event::Completed(Completion { topic, correct, total, misconceptions }));
    }
}
