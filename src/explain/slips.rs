//! Why an ordinary move cannot be played.

use super::facts::men;
use super::{Mark, Passage, Tone, message};
use crate::chess::{Attack, Move, Position, Role, Step, Wing};

pub fn explain(position: &Position, step: Step) -> Passage {
    let (board, Step { from, to }) = (&position.board, step);
    let Some(man) = board.get(from) else { return Passage::default() };
    if position.can_reach(step) {
        let after = position.board_after(&Move::Ordinary { step, promotion: None });
        let attack = Attack { square: after.king(man.color).unwrap_or(to), by: position.exposed_to(step) };
        let told = message!("slip-into-check", attackers = men(board, &attack.by));
        return told.pointing_at(Mark::attack(board, &attack, Tone::Attacked));
    }
    let is_sideways = man.role == Role::King && from == position.rules.home(man.color) && to.rank == from.rank;
    let wing = Wing::of(to.file, from.file);
    let plans = position.plans(man.color);
    Passage::from(match plans.iter().find(|plan| plan.special.wing == wing).filter(|_| is_sideways) {
        Some(plan) if position.rules.uses_rooks() => message!("slip-how-to-castle", square = plan.special.king.to),
        Some(_) => message!("slip-no-castling"),
        None => message!("slip-cannot-go", role = man.role, from, to),
    })
}
