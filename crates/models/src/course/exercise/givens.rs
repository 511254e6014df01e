//! The facts that an answer depends on, and that a diagram does not show. Screen, slide and paper all tell them.

use super::{Exercise, Goal, Question, Squares, Task};
use castling_rules::chess::{Color, Right, Standing, forward};
use castling_rules::explain::{Message, Passage, message};

impl Exercise {
    pub fn givens(&self, are_moves_shown: bool) -> Passage {
        if let Some(story) = &self.staging.easy_story {
            return story.clone();
        }
        if self.staging.tells_own_facts {
            return Passage::default();
        }
        let seen_from = if are_moves_shown { 0 } else { self.game().plies() };
        let mut told = Vec::new();
        for loss in self.sides_in_question().into_iter().flat_map(|side| self.unseen_losses(side, seen_from)) {
            if !told.contains(&loss) {
                told.push(loss);
            }
        }
        told.extend(self.unseen_double_step(seen_from));
        told.into_iter().collect()
    }

    /// Whether the question is about the moves themselves, so that nothing can be told in their place.
    pub fn needs_moves(&self) -> bool {
        matches!(self.task, Task::Choose(Question::Draw | Question::Right(_)))
    }

    /// Those whose rights bear on the answer.
    fn sides_in_question(&self) -> Vec<Color> {
        let side = self.position().turn;
        match self.task {
            Task::Play(Goal::Line(_) | Goal::Stop(_)) | Task::Choose(Question::Draw) => vec![side, !side],
            Task::Read
            | Task::Try(_)
            | Task::Handle(_)
            | Task::Mark(Squares::Safe | Squares::Empty | Squares::Landing, _)
            | Task::Choose(Question::Assumed(..) | Question::Fact { .. }) => Vec::new(),
            Task::Play(_) | Task::Mark(..) | Task::Choose(_) => vec![side],
        }
    }

    /// The rights that were gone by `ply` although their pieces stand ready.
    fn unseen_losses(&self, side: Color, ply: usize) -> Vec<Message> {
        let position = self.position();
        if !position.board.king(side).is_some_and(|king| position.rules.may_hold_right(side, king)) {
            return Vec::new();
        }
        let mut lost = position.plans(side);
        lost.retain(|plan| plan.standing == Standing::Lost && !self.game().at(ply).rights.get(side).holds(plan.right));
        lost.retain(|plan| plan.right == Right::Leap || plan.special.partner_from.is_some() || position.rules.shuffled);
        let tell = |right| match right {
            Right::Castle(wing) => message!("lost-right-earlier", side, wing),
            Right::Leap => message!("lost-leap-earlier", side),
        };
        lost.into_iter().map(|plan| tell(plan.right)).collect()
    }

    fn unseen_double_step(&self, seen_from: usize) -> Option<Message> {
        let position = self.position();
        if seen_from < self.game().plies() || !matches!(self.task, Task::Play(_)) {
            return None;
        }
        let (crossed, ahead) = (position.en_passant?, forward(position.turn));
        Some(message!("pawn-has-just-stepped", from = crossed.offset(0, ahead), to = crossed.offset(0, -ahead)))
    }
}
