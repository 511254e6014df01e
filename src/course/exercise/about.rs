//! The question that can be asked about any position.

use super::{Exercise, Question, Squares, Task};
use crate::chess::{Right, Spelling, Standing};
use crate::explain::{Error, Passage, message, report};
use crate::notation::Source;

impl Exercise {
    /// Which wings are open or, where the king has more ways, which squares.
    pub fn about(source: &Source) -> Result<Self, Error> {
        let reading = report::whole_game(source, 0)?;
        let task = match reading.game.end().rules.spelling {
            Spelling::Wings => Task::Choose(Question::Wings),
            Spelling::Squares => Task::Mark(Squares::Destinations, None),
        };
        Ok(Self::new(reading, task))
    }

    /// The rights that were gone by `ply` although their men stand ready. No pupil could tell that from a diagram.
    pub fn unseen_losses(&self, ply: usize) -> Passage {
        let (position, mut told) = (self.position(), Vec::new());
        let is_about_castling =
            matches!(self.task, Task::Choose(Question::Wings) | Task::Mark(Squares::Destinations, _));
        let is_king_ready =
            position.board.king(position.turn).is_some_and(|at| position.rules.may_hold_right(position.turn, at));
        for plan in position.plans(position.turn).iter().filter(|_| is_about_castling && is_king_ready) {
            let was_held = self.game().at(ply).rights.get(plan.color).holds(plan.right);
            let (side, is_lost) = (plan.color, plan.standing == Standing::Lost && !was_held);
            let words = match plan.right {
                Right::Castle(wing) if is_lost && (plan.special.partner_from.is_some() || position.rules.shuffled) => {
                    message!("lost-right-earlier", side, wing)
                }
                Right::Leap if is_lost => message!("lost-leap-earlier", side),
                _ => continue,
            };
            if !told.contains(&words) {
                told.push(words);
            }
        }
        told.into_iter().collect()
    }
}
