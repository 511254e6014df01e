//! One exercise on a board, from its question to its verdict.

mod answering;
mod gestures;
mod helping;
mod proof_walk;
mod showing;

use super::{Answer, Exercise, Marking, Question, Task};
use crate::Model;
use crate::board::{Action, BoardState, Demonstration, Hints, Mood, Settings};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Color, Square};
use castling_rules::explain::{Message, Passage, message, rule_card};
use proof_walk::ProofWalk;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ExerciseAction {
    Board(Action),
    Choose(usize),
    /// Hands in the marked squares.
    Check,
    /// Sets the position up again, with nothing touched.
    Again,
    ShowMe,
    /// Plays the demonstration again.
    Replay,
    /// Shows this step of the proof that came with the verdict.
    ProofStep(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tries {
    /// As in a quiz.
    One,
    /// As in a lesson.
    Many,
    /// As in a lesson, but with no lesson's words around it.
    Alone,
    /// As in the first steps: the words are plain, and help comes unasked.
    Guided,
}

#[derive(Clone)]
pub struct ExerciseState {
    pub board: BoardState,
    /// The task that is left: a line of several moves shrinks as it is played.
    pub exercise: Exercise,
    pub question: Passage,
    pub givens: Passage,
    /// Each option that is known to be right or wrong.
    pub judged: Vec<(usize, bool)>,
    pub marked: Vec<Square>,
    pub misses: usize,
    /// The move that is wanted now has been missed.
    has_just_missed: bool,
    pub is_done: bool,
    /// Counts the answers marked.
    pub verdicts: usize,
    /// The last answer, in a few words.
    pub given: Option<Message>,
    /// Until the pupil touches the board.
    pub demonstration: Option<Demonstration>,
    /// Of the game when the task was set.
    first_ply: usize,
    tries: Tries,
    feedback: Option<Feedback>,
}

#[derive(Clone, Default)]
struct Feedback {
    /// "Correct!", or the like. The judge's words often open with a verdict of their own, so it has a line to itself.
    lead: Passage,
    account: Passage,
    proof: Option<ProofWalk>,
    mood: Mood,
}

impl Feedback {
    /// With the step that the proof has come to.
    fn shown(&self) -> Passage {
        self.account.clone().above(self.proof.as_ref().map(ProofWalk::step).into())
    }
}

impl ExerciseState {
    pub fn new(exercise: Exercise, tries: Tries) -> Self {
        // A lesson's own words introduce another game's rules; a quiz has none.
        let rules = exercise.position().rules;
        let names_rules = matches!(tries, Tries::One | Tries::Alone)
            && rules.id != "standard"
            && !matches!(exercise.task, Task::Choose(Question::Era(..)));
        let setting = names_rules.then(|| message!("under-rules", rules = rule_card::name(rules)));
        let mut state = Self {
            board: BoardState::new(exercise.reading.clone(), Settings::default()),
            is_done: exercise.task == Task::Read,
            question: Passage::from(setting).then(exercise.question()),
            givens: Passage::default(),
            first_ply: exercise.game().plies(),
            exercise,
            demonstration: None,
            judged: Vec::new(),
            marked: Vec::new(),
            misses: 0,
            has_just_missed: false,
            verdicts: 0,
            given: None,
            tries,
            feedback: None,
        };
        if state.exercise.staging.annotated.is_some() {
            state.start_over()
        } else {
            state.apply_task()
        }
        state.givens = state.exercise.givens(state.may_step());
        state.replay();
        state
    }

    /// Returns the marking if the action was an answer.
    pub fn update(&mut self, action: ExerciseAction) -> Option<Marking> {
        match action {
            ExerciseAction::Board(action) => return self.on_board(action),
            ExerciseAction::Again if self.may_start_over() => {
                self.feedback = None;
                self.start_over();
            }
            ExerciseAction::ProofStep(index) => {
                self.feedback.as_mut()?.proof.as_mut()?.go(index);
                self.board.update(Action::Go(self.exercise.game().plies()));
            }
            _ if self.is_done || self.exercise.awaits_proof() => {}
            ExerciseAction::Choose(index) if index < self.exercise.options().len() => {
                return Some(self.answer(&Answer::Choice(index)));
            }
            ExerciseAction::Check if self.is_marking() => {
                return Some(self.answer(&Answer::Squares(self.marked.clone())));
            }
            ExerciseAction::Replay if self.may_replay() => {
                self.feedback = None;
                self.start_over();
                self.replay();
            }
            ExerciseAction::ShowMe if self.offers_help() => self.show_the_way(),
            _ => {}
        }
        None
    }

    /// Changes with each verdict, and with each step through a proof.
    pub fn turn(&self) -> (usize, Option<usize>) {
        (self.verdicts, self.proof().map(ProofWalk::index))
    }

    fn start_over(&mut self) {
        self.board.load(self.exercise.history());
        self.apply_task();
    }

    fn apply_task(&mut self) {
        let Exercise { code, acts, task, staging, .. } = &self.exercise;
        let hints = match task {
            Task::Read => Hints::Always,
            _ if self.tries == Tries::One || !self.is_played() => Hints::Off,
            _ => Hints::OnAttempt,
        };
        // The king in question stands at the bottom, where it stays in sight above a long explanation.
        let near_side = match task {
            Task::Choose(Question::Assumed(color, _)) => *color,
            _ => self.exercise.position().turn,
        };
        let code = code.filter(|_| self.is_played());
        self.board.settings = Settings { hints, is_flipped: staging.near_side.unwrap_or(near_side) == Color::Black };
        self.board.set_code(code);
        for act in acts.iter().filter(|_| code.is_some()) {
            self.board.update(Action::Act(*act));
        }
        self.board.take_attempt();
        self.board.take_events();
    }

    /// Whether the task is answered by moving men.
    fn is_played(&self) -> bool {
        !matches!(self.exercise.task, Task::Mark(..) | Task::Choose(_))
    }

    /// Whether a part of a line has been played.
    pub fn has_gone_on(&self) -> bool {
        self.exercise.game().plies() > self.first_ply
    }

    pub fn is_marking(&self) -> bool {
        matches!(self.exercise.task, Task::Mark(..)) && !self.is_done
    }

    pub fn men_may_move(&self) -> bool {
        self.exercise.task == Task::Read || self.is_played() && !self.is_done && self.is_at_task()
    }

    fn is_at_task(&self) -> bool {
        self.exercise.task == Task::Read || self.board.history.ply() >= self.exercise.game().plies()
    }

    /// Under an arbiter's eye, a look back would wipe out what has been touched.
    pub fn may_step(&self) -> bool {
        !self.exercise.is_easy() && (self.is_done || !self.board.touch_move.is_on())
    }

    /// Whether the answer may lie in the moves rather than in the diagram.
    pub fn turns_on_history(&self) -> bool {
        matches!(self.tries, Tries::One | Tries::Alone)
            || matches!(self.exercise.task, Task::Read | Task::Choose(Question::Right(_) | Question::Draw))
    }

    pub fn may_start_over(&self) -> bool {
        self.exercise.task == Task::Read || self.tries == Tries::Many && !self.is_done && self.board.touch_move.is_on()
    }

    /// The acts that the task asks for.
    fn wanted_acts(&self) -> &[Act] {
        if let Task::Handle(acts) = &self.exercise.task { acts } else { &[] }
    }
}
