//! One exercise on a board. A lesson gives as many tries as it takes, a quiz only one.

mod answering;
mod gestures;
mod showing;

use crate::chess::{Color, Square};
use crate::coach::arbiter::Act;
use crate::coach::course::{Answer, Exercise, Marking, Question, Solver, Task};
use crate::coach::{Line, sentences, text};
use crate::interaction::{Action, Event, Hints, Mood, Table};

#[derive(Clone, PartialEq, Debug)]
pub enum DrillAction {
    Board(Action),
    Choose(usize),
    /// Hands in the marked squares.
    Check,
    /// Sets the position up again, with nothing touched.
    Again,
    ShowMe,
}

pub struct Drill {
    pub table: Table,
    /// The task that is left: a line of several moves shrinks as it is played.
    pub exercise: Exercise,
    pub question: String,
    pub options: Vec<String>,
    /// Each option that is known to be right or wrong.
    pub judged: Vec<(usize, bool)>,
    pub marked: Vec<Square>,
    pub misses: usize,
    pub is_done: bool,
    /// Counts the answers marked.
    pub verdicts: usize,
    /// The last answer, in a few words.
    pub given: String,
    has_one_try: bool,
    feedback: Option<Feedback>,
}

struct Feedback {
    /// "Right!", or the like. The judge's words often open with a verdict of their own, so it has a line to itself.
    lead: String,
    line: Line,
    mood: Mood,
}

impl Feedback {
    fn new(lead: &[&str], line: Line, mood: Mood) -> Option<Self> {
        Some(Self { lead: sentences(lead), line, mood })
    }
}

impl Drill {
    pub fn new(exercise: Exercise, has_one_try: bool) -> Self {
        let solver = Solver::new(&exercise);
        // A lesson's own words introduce another game's rules; a quiz has none.
        let rules = exercise.position().rules;
        let names_rules =
            has_one_try && rules.id != "standard" && !matches!(exercise.task, Task::Choose(Question::Era(..)));
        let setting = if names_rules { text::under_rules(text::card(rules).name) } else { String::new() };
        let (question, options) = (sentences(&[&setting, &solver.question()]), solver.options());
        let mut drill = Self {
            table: Table::new(0),
            is_done: exercise.task == Task::Read,
            exercise,
            question,
            options,
            judged: Vec::new(),
            marked: Vec::new(),
            misses: 0,
            verdicts: 0,
            given: String::new(),
            has_one_try,
            feedback: None,
        };
        drill.set_up();
        drill
    }

    fn set_up(&mut self) {
        let Exercise { reading, code, acts, task, .. } = &self.exercise;
        let hints = match task {
            Task::Read => Hints::Always,
            _ if self.has_one_try || !self.is_played() => Hints::Off,
            _ => Hints::OnAttempt,
        };
        let code = code.filter(|_| self.is_played());
        // The king in question stands at the bottom, where it stays in sight above a long explanation.
        let near_side = match task {
            Task::Choose(Question::Assumed(color, _)) => *color,
            _ => self.exercise.position().turn,
        };
        self.table.show(reading.clone(), hints, code, near_side == Color::Black);
        for act in acts.iter().filter(|_| code.is_some()) {
            self.table.update(Action::Act(*act));
        }
        self.table.attempt = None;
        self.table.events.clear();
    }

    /// Whether the task is answered by moving men.
    fn is_played(&self) -> bool {
        !matches!(self.exercise.task, Task::Mark(..) | Task::Choose(_))
    }

    pub fn is_marking(&self) -> bool {
        matches!(self.exercise.task, Task::Mark(..)) && !self.is_done
    }

    pub fn men_may_move(&self) -> bool {
        self.exercise.task == Task::Read || self.is_played() && !self.is_done && self.is_at_task()
    }

    fn is_at_task(&self) -> bool {
        self.table.record.ply >= self.exercise.game().plies()
    }

    /// Under an arbiter's eye, a look back would wipe out what has been touched.
    pub fn may_step(&self) -> bool {
        self.is_done || self.table.sitting.code.is_none()
    }

    /// Whether the answer may lie in the moves rather than in the diagram.
    pub fn turns_on_history(&self) -> bool {
        self.has_one_try || matches!(self.exercise.task, Task::Read | Task::Choose(Question::Right(_) | Question::Draw))
    }

    pub fn may_start_over(&self) -> bool {
        self.exercise.task == Task::Read || !self.has_one_try && !self.is_done && self.table.sitting.code.is_some()
    }

    /// Whether the task takes an act that no tap on the board can make.
    pub fn needs_hands(&self) -> bool {
        matches!(&self.exercise.task, Task::Handle(acts) if acts.iter().any(|act| !matches!(act, Act::Touch(_) | Act::Place(_))))
    }

    /// Whether the first line of the status is a lead, such as "Right!".
    pub fn has_lead(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| !feedback.lead.is_empty())
    }

    /// After two misses, where an arrow or a mark can show the way.
    pub fn offers_help(&self) -> bool {
        self.misses >= 2 && !self.is_done && !matches!(self.exercise.task, Task::Choose(_) | Task::Handle(_))
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.table.take_events()
    }

    /// Returns the marking if the action was an answer.
    pub fn update(&mut self, action: DrillAction) -> Option<Marking> {
        match action {
            DrillAction::Board(action) => return self.on_board(action),
            DrillAction::Again if self.may_start_over() => {
                self.feedback = None;
                self.set_up();
            }
            _ if self.is_done => {}
            DrillAction::Choose(index) if index < self.options.len() => {
                return Some(self.answer(&Answer::Choice(index)));
            }
            DrillAction::Check if self.is_marking() => return Some(self.answer(&Answer::Squares(self.marked.clone()))),
            DrillAction::ShowMe if self.offers_help() => {
                self.set_up();
                let solver = Solver::new(&self.exercise);
                let (lead, told) = match self.exercise.task {
                    Task::Mark(..) => ("", solver.explain(&Answer::Squares(Vec::new())).text),
                    // "O-O would do it" is untrue of a castle that is going to be refused.
                    Task::Try(_) => (text::FOLLOW_ARROW, String::new()),
                    _ => (text::FOLLOW_ARROW, solver.example()),
                };
                self.feedback = Feedback::new(&[lead], Line::new(told, solver.reveal()), Mood::Ruled);
            }
            _ => {}
        }
        None
    }
}
