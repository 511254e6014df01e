//! What keeps a teacher's step from being asked. The judge says whether a task has an answer.

use super::Step;
use crate::course::{Exercise, Goal, Question, Solution, Solver, Task};
use castling_rules::chess::Game;
use castling_rules::explain::{Message, Passage, message};
use castling_rules::notation::san;

impl Step {
    pub fn fault(&self) -> Option<Passage> {
        match self.exercise() {
            Ok(exercise) => self.fault_in(&exercise).map(Passage::from),
            Err(error) => Some(error.message),
        }
    }

    fn fault_in(&self, exercise: &Exercise) -> Option<Message> {
        let is_blank = |text: &String| text.trim().is_empty();
        let has_no_words = [&self.title, &self.text, &self.ask].into_iter().all(is_blank);
        let solution = || Solver::new(exercise).solution(None);
        match &exercise.task {
            Task::Read => (self.board.is_none() && has_no_words).then(|| message!("fault-no-text")),
            Task::Choose(Question::Fact { .. }) if has_no_words => Some(message!("fault-no-question")),
            Task::Choose(Question::Fact { options, .. }) if options.len() < 2 => Some(message!("fault-few-options")),
            Task::Choose(Question::Fact { .. }) => {
                self.options.get(self.right).is_none_or(is_blank).then(|| message!("fault-no-right-option"))
            }
            _ if self.board.is_none() => Some(message!("fault-no-board")),
            Task::Choose(Question::Duty) if exercise.acts.is_empty() => Some(message!("fault-no-castle-to-rule-on")),
            Task::Play(Goal::Line(line)) if line.is_empty() => Some(message!("fault-no-moves")),
            Task::Play(Goal::Line(line)) => line_fault(exercise.game().clone(), line),
            Task::Play(Goal::Stop(_)) if solution() == Solution::Moves(exercise.position().legal_moves()) => {
                Some(message!("fault-nothing-to-stop"))
            }
            Task::Handle(_) | Task::Choose(Question::Assumed(..)) => None,
            _ => [Solution::Moves(Vec::new()), Solution::Choices(Vec::new())]
                .contains(&solution())
                .then(|| message!("fault-no-answer")),
        }
    }
}

/// The position may have been changed since the line was recorded.
fn line_fault(mut game: Game, line: &[Vec<String>]) -> Option<Message> {
    for written in line.iter().filter_map(|alternatives| alternatives.first()) {
        match san::read(&game, game.plies(), written) {
            Ok(mv) => game.push(mv),
            Err(_) => return Some(message!("fault-illegal-move", san = written)),
        }
    }
    None
}
