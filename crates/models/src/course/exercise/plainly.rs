//! The judge's verdict in a few words and with no square's name, for those who can hardly read.

use super::{Answer, Solver};
use castling_rules::chess::{LossCause, Obstacle, Role, Verdict};
use castling_rules::explain::{Message, Passage, message};

impl Solver<'_> {
    /// What `explain` says at length. Empty where a right answer needs no reason.
    pub fn explain_plainly(&self, answer: &Answer, is_right: bool) -> Passage {
        let verdict = match answer {
            Answer::Move(mv) => mv.special().and_then(|special| self.verdict(special)),
            _ => self.subject(),
        };
        match verdict.and_then(|verdict| self.obstacle_plainly(verdict)) {
            Some(reason) => reason.into(),
            None if self.exercise.is_easy() && matches!(answer, Answer::Choice(_)) => {
                message!("plainly-allowed").into()
            }
            None if is_right => Passage::default(),
            None => self.mistake(answer),
        }
    }

    fn obstacle_plainly(&self, verdict: &Verdict) -> Option<Message> {
        let role = |square| self.exercise.position().board.role_at(square).unwrap_or(Role::Pawn);
        let obstacle = verdict.obstacles.first()?;
        let attacker = obstacle.threat().and_then(|attack| attack.by.first()).map_or(Role::Pawn, |by| role(*by));
        Some(match obstacle {
            Obstacle::NoRight(loss) if loss.cause == LossCause::KingMoved => message!("plainly-king-moved"),
            Obstacle::NoRight(loss) if loss.cause == LossCause::RookMoved => message!("plainly-rook-moved"),
            Obstacle::NoRight(_) if verdict.plan.special.partner_from.is_none() => message!("plainly-no-rook"),
            Obstacle::NoRight(_) | Obstacle::AttacksEnemy(_) => message!("plainly-not-allowed"),
            Obstacle::Blocked(square) => message!("plainly-blocked", role = role(*square)),
            Obstacle::InCheck(_) => message!("plainly-in-check", role = attacker),
            Obstacle::ThroughCheck(_) => message!("plainly-through-check", role = attacker),
            Obstacle::IntoCheck(_) => message!("plainly-into-check", role = attacker),
        })
    }
}
