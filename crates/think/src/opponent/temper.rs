//! How far each level looks, and what it likes in a move apart from its worth.

use super::{Level, Manner};
use crate::dice::Dice;
use castling_rules::chess::{Move, Obstacle, Position, Right, Standing, Wing};

impl Level {
    /// In half-moves.
    pub(super) fn depth(self) -> i32 {
        match self {
            Self::Kind => 1,
            Self::Steady => 2,
            Self::Strong => 8,
        }
    }

    /// The most that chance adds to a move, in hundredths of a pawn.
    fn whim(self) -> usize {
        match self {
            Self::Kind => 260,
            Self::Steady => 45,
            Self::Strong => 6,
        }
    }
}

/// Added to what the search finds the move to be worth.
pub fn liking(position: &Position, mv: &Move, manner: Manner, dice: &mut Dice) -> i32 {
    let whim = dice.below(manner.level.whim()) as i32;
    let spite = if manner.spoils && manner.level > Level::Kind { spite(position, mv) } else { 0 };
    whim + spite + if mv.special().is_some() { 15 } else { 0 }
}

/// The course's tricks: attack the king's way, take the rook, or give a check that only a move of the king answers.
fn spite(position: &Position, mv: &Move) -> i32 {
    let (next, pupil) = (position.after(mv), !position.turn);
    let rights = |position: &Position| {
        let all = [Right::Castle(Wing::Kingside), Right::Castle(Wing::Queenside), Right::Leap];
        all.iter().filter(|right| position.rights.get(pupil).holds(**right)).count() as i32
    };
    if rights(position) == 0 {
        return 0;
    }
    let keeps = |reply: &Move| rights(&next.after(reply)) > 0;
    if next.is_check() && !next.legal_moves().iter().any(keeps) {
        return 400;
    }
    let plans = next.plans(pupil).into_iter().filter(|plan| plan.standing == Standing::Held);
    let hindrance = |obstacles: Vec<Obstacle>| {
        let is_barred = obstacles.iter().any(|it| matches!(it, Obstacle::ThroughCheck(_) | Obstacle::IntoCheck(_)));
        let blockers = obstacles.iter().filter(|it| matches!(it, Obstacle::Blocked(_))).count() as i32;
        if is_barred { 110 / (1 + blockers) } else { 0 }
    };
    let barring = plans.map(|plan| hindrance(next.judge(plan).obstacles)).max().unwrap_or(0);
    barring + 120 * (rights(position) - rights(&next))
}
