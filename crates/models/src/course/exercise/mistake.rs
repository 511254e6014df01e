//! What a pupil did with the men, when another move was wanted, and what that one needs.

use super::{Answer, Goal, Solution, Solver, Task};
use castling_rules::chess::{Gives, Move, Role, Special, SpecialMove, Spelling, Step};
use castling_rules::explain::{Message, Passage, message};

impl Solver<'_> {
    /// For a legal move that is not the answer, or a king that was put where it cannot go. It names no square.
    pub(super) fn mistake(&self, answer: &Answer) -> Passage {
        let Solution::Moves(wanted) = self.solution(None) else { return Passage::default() };
        let special = wanted.iter().all(|mv| mv.special().is_some()).then(|| wanted.first()?.special()).flatten();
        match (special, answer) {
            (Some(wanted), Answer::Move(Move::Special(made))) => match wanted.wing.zip(made.wing) {
                Some((wanted, made)) if wanted != made => message!("mistake-other-side"),
                _ => message!("mistake-other-squares"),
            }
            .into(),
            (Some(wanted), &Answer::Move(Move::Ordinary { step, .. }))
                if wanted.pawn().is_some_and(|pawn| pawn.from == step.from) =>
            {
                message!("mistake-pawn-alone").into()
            }
            // In a line to be found, that it is a castle may be the very thing to find.
            (Some(_), &Answer::Move(Move::Ordinary { step, .. }))
                if matches!(self.exercise.task, Task::Play(Goal::Line(_)))
                    && ![Role::King, Role::Rook].contains(&self.role(step)) =>
            {
                self.instead_of_ordinary(step, &wanted).into()
            }
            (Some(wanted), Answer::Move(mv)) => {
                Passage::from(mv.step().map(|step| self.instead_of_special(step))).then(self.how_to(wanted))
            }
            (Some(wanted), _) => message!("mistake-king-cannot-land").then(self.how_to(wanted)),
            (None, Answer::Move(Move::Special(_))) => message!("mistake-not-ordinary").into(),
            (None, Answer::Move(Move::Ordinary { step, .. })) => self.instead_of_ordinary(*step, &wanted).into(),
            (None, Answer::Slip(step)) => {
                message!("mistake-king-cannot-land").then(self.instead_of_ordinary(*step, &wanted))
            }
            _ => Passage::default(),
        }
    }

    fn role(&self, step: Step) -> Role {
        self.exercise.position().board.role_at(step.from).unwrap_or(Role::King)
    }

    fn instead_of_special(&self, step: Step) -> Message {
        match self.role(step) {
            Role::King => message!("mistake-king-step"),
            Role::Rook => message!("mistake-rook-alone"),
            role => message!("mistake-other-man", role),
        }
    }

    fn instead_of_ordinary(&self, step: Step, wanted: &[Move]) -> Message {
        let role = self.role(step);
        let partners = wanted.iter().filter_map(|mv| mv.special()?.partner_step());
        let steps: Vec<_> = wanted.iter().filter_map(Move::step).chain(partners).collect();
        let is_promotion = |mv: &Move| matches!(mv, Move::Ordinary { step: own, promotion: Some(_) } if *own == step);
        if wanted.iter().any(is_promotion) {
            message!("mistake-other-promotion")
        } else if steps.contains(&step) {
            message!("mistake-rook-alone")
        } else if steps.iter().any(|wanted| wanted.from == step.from) {
            message!("mistake-other-square", role)
        } else if steps.iter().any(|wanted| self.role(*wanted) == role) {
            message!("mistake-wrong-twin", role)
        } else {
            message!("mistake-wrong-man", role)
        }
    }

    /// For a later move of a line, which the author's hint is not about.
    pub fn next_hint(&self) -> Option<Message> {
        let Solution::Moves(wanted) = self.solution(None) else { return None };
        Some(match wanted.first()? {
            mv if self.exercise.position().gives(mv) == Some(Gives::Mate) => message!("hint-mate"),
            Move::Special(special) => self.how_to(special),
            mv => message!("hint-role", role = self.role(mv.step()?)),
        })
    }

    /// The gesture, under these rules. Which side is often the very question, so that is not told.
    fn how_to(&self, special: &Special) -> Message {
        let rules = self.exercise.position().rules;
        match (&rules.special, rules.spelling) {
            _ if rules.shuffled => message!("how-onto-rook"),
            (SpecialMove::Exchange, _) => message!("how-onto-rook"),
            (SpecialMove::Castle { .. }, Spelling::Squares) => message!("how-choose-squares"),
            (SpecialMove::Castle { .. }, Spelling::Wings) => {
                message!("how-to-castle", count = usize::from(special.king.to.file.abs_diff(special.king.from.file)))
            }
            _ => message!("how-to-leap"),
        }
    }
}
