//! Why an ordinary move cannot be played.

use super::phrases::{men, sentence};
use super::{Line, Mark, Tone, text};
use crate::chess::{Attack, Move, Position, Role, Step, Wing};

pub fn explain(position: &Position, step: Step) -> Line {
    let board = &position.board;
    let Some(man) = board.get(step.from) else { return Line::default() };
    if position.can_reach(step) {
        let after = position.board_after(&Move::Ordinary { step, promotion: None });
        let attack = Attack { square: after.king(man.color).unwrap_or(step.to), by: position.exposed_to(step) };
        let clause = text::would_be_in_check(men(board, &attack.by));
        return Line::new(sentence(&clause), Mark::attack(board, &attack, Tone::Attacked));
    }
    let is_sideways =
        man.role == Role::King && step.from == position.rules.home(man.color) && step.to.rank == step.from.rank;
    let wing = Wing::of(step.to.file, step.from.file);
    let plans = position.plans(man.color);
    match plans.iter().find(|plan| plan.special.wing == wing).filter(|_| is_sideways) {
        Some(plan) if position.rules.uses_rooks() => Line::plain(text::how_to_castle(plan.special.king.to)),
        Some(_) => Line::plain(text::NO_CASTLING_HERE),
        None => Line::plain(text::cannot_go(text::role(man.role), step.from, step.to)),
    }
}
