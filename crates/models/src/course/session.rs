//! What a lesson and a quiz have in common around their exercises.

use super::real_game::GameAction;
use super::{Drill, ExerciseAction, ExerciseState, Marking, Misconception};
use crate::Effect::{self, CatchFocus, Focus, Show};
use crate::{Model, Spot};
use castling_rules::explain::{Answered, Completion, Error, Event, Message};
use castling_rules::notation::fen;

#[derive(Clone, PartialEq, Debug)]
pub enum StudyAction {
    Game(GameAction),
    Exercise(ExerciseAction),
    Next,
    Back,
    /// Opens the contents or pauses a quiz, or goes back.
    Contents,
    /// Goes through the lesson again, for a new score.
    Restart,
    /// The map of the first steps.
    Map,
    RealGame,
    /// Opens a quiz in the course's place, or leaves it.
    Drill(Option<Drill>),
    /// A step of this lesson, by its index.
    Step(usize),
    /// A lesson, by its topic.
    Open(&'static str),
    /// From extra practice or a lesson, back to the quiz's result.
    Result,
    /// Turns down a quiz's follow-up questions.
    Decline,
    /// Asks whether to clear the progress, or withdraws the question.
    AskToClear(bool),
    Clear,
}

/// What a chime may tell.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Cue {
    Right,
    Wrong,
    Finished,
}

#[derive(Clone, Default, PartialEq)]
pub struct Session {
    pub errors: Vec<Error>,
    pub is_unsaved: bool,
    pub asks_to_clear: bool,
    /// Counts the pages that were turned, and the verdicts.
    pub turns: usize,
    pub effects: Vec<Effect>,
    /// By the page. The pupil's own choice comes first.
    pub is_sound_wanted: bool,
    /// The latest, with its number.
    pub cue: Option<(usize, Cue)>,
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
    pub is_first_try: bool,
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
        self.ask_to_clear(false);
        self.effects = Self::page_effects();
    }

    /// What comes later counts for more, so on a small screen the banner gives way to the answers.
    pub fn page_effects() -> Vec<Effect> {
        vec![Focus(Spot::Opening), Show(Spot::Brief), Show(Spot::Board), Show(Spot::Answers), Show(Spot::Opening)]
    }

    pub fn ask_to_clear(&mut self, asks: bool) {
        (self.turns, self.asks_to_clear) = (self.turns.wrapping_add(1), asks);
    }

    /// Takes over the effects of one that is shown in its place, and turns if that has turned since `before`.
    pub fn follow(&mut self, inner: &mut Self, before: usize) {
        self.turns = self.turns.wrapping_add(usize::from(inner.turns != before));
        self.effects = std::mem::take(&mut inner.effects);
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
        let (before, marking) = (state.turn(), state.update(action));
        if state.turn() != before {
            self.turns = self.turns.wrapping_add(1);
            self.effects = vec![CatchFocus(Spot::Onward), Show(Spot::Note), Show(Spot::Status)];
            // Answers that may still be chosen stay in sight, and so does the way through a proof.
            self.effects.extend((!state.is_done || state.proof().is_some()).then_some(Show(Spot::Answers)));
        }
        self.events.append(&mut state.board.take_events());
        Some(Response { index, topic, answer: state.given.clone(), marking: marking?, is_first_try: true, fen })
    }

    pub fn answered(&mut self, response: Response, blamed: Option<Misconception>) {
        let Response { index, topic, fen, marking, .. } = self.response.insert(response).clone();
        self.give_cue(if marking.correct { Cue::Right } else { Cue::Wrong });
        let misconception = blamed.map(Misconception::id);
        self.events.push(Event::Answered(Answered { index, topic, fen, correct: marking.correct, misconception }));
    }

    pub fn give_cue(&mut self, cue: Cue) {
        self.cue = Some((self.cue.map_or(0, |(number, _)| number.wrapping_add(1)), cue));
    }

    pub fn completed(&mut self, topic: Option<&'static str>, Score { correct, total, to_review }: Score) {
        if topic.is_some() {
            self.give_cue(Cue::Finished);
        }
        let misconceptions = to_review.into_iter().map(Misconception::id).collect();
        self.events.push(Event::Completed(Completion { topic, correct, total, misconceptions }));
    }
}
