//! The board shows a move: the step's own demonstration, or the answer to a pupil who is stuck.

use super::{ExerciseState, Feedback, Tries};
use crate::board::{Demonstration, Mood};
use crate::course::{Answer, Solution, Solver, Task};
use castling_rules::explain::{Message, Passage, message};

const MISSES_BEFORE_HELP: usize = 2;

impl ExerciseState {
    /// Where an arrow or a mark can show the way.
    pub fn offers_help(&self) -> bool {
        self.misses >= MISSES_BEFORE_HELP
            && !self.is_done
            && !matches!(self.exercise.task, Task::Choose(_) | Task::Handle(_))
    }

    /// After a miss. `own` is the author's, which is about the first move.
    pub fn hint(&self, own: Option<Message>) -> Option<Message> {
        if self.is_done || !self.has_just_missed {
            return None;
        }
        let hint = if self.has_gone_on() { Solver::new(&self.exercise).next_hint() } else { own }?;
        Some(message!("hint", hint))
    }

    pub fn may_replay(&self) -> bool {
        self.exercise.shown.is_some() && !self.is_done && !self.offers_help()
    }

    pub(super) fn replay(&mut self) {
        self.demonstration = self.exercise.shown.map(|mv| {
            let shown = Demonstration::of(self.exercise.game(), &mv);
            if mv.special().is_some() { shown } else { shown.of_past() }
        });
        self.board.commentary.repeat();
    }

    pub(super) fn show_the_way(&mut self) {
        self.start_over();
        self.marked.clear();
        let solver = Solver::new(&self.exercise);
        let (lead, told) = match self.exercise.task {
            Task::Mark(..) => (None, solver.explain(&Answer::Squares(Vec::new()))),
            // "O-O would do it" is untrue of a castle that is going to be refused.
            Task::Try(_) => (Some(message!("follow-arrow")), Passage::default()),
            _ if self.tries == Tries::Guided => (Some(message!("follow-hand")), Passage::default()),
            _ => (Some(message!("follow-arrow")), solver.example()),
        };
        let account = told.pointing_at(solver.reveal());
        self.feedback = Some(Feedback { lead: lead.into(), account, mood: Mood::Ruled, ..Feedback::default() });
        self.demonstrate_answer();
    }

    /// In the first steps, where a child may not think of asking.
    pub(super) fn demonstrate_answer(&mut self) {
        if let (Tries::Guided, Solution::Moves(moves)) = (self.tries, Solver::new(&self.exercise).solution(None)) {
            self.demonstration = moves.first().map(|mv| Demonstration::of(self.exercise.game(), mv));
        }
    }
}
