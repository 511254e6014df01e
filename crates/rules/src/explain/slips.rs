//! Why an ordinary move cannot be played.

use super::facts::men;
use super::{Mark, Passage, Tone, message};
use crate::chess::{Attack, Move, Position, Role, Standing, Step, Wing};

pub fn explain(position: &Position, step: Step) -> Passage {
    let (board, Step { from, to }) = (&position.board, step);
    let Some(man) = board.get(from) else { return Passage::default() };
    if position.can_reach(step) {
        let after = position.board_after(&Move::Ordinary { step, promotion: None });
        let attack = Attack { square: after.king(man.color).unwrap_or(to), by: position.exposed_to(step) };
        let told = message!("slip-into-check", attackers = men(board, &attack.by));
        return told.pointing_at(Mark::attack(board, &attack, Tone::Attacked));
    }
    let (rules, plans) = (position.rules, position.plans(man.color));
    let is_sideways = man.role == Role::King && from == rules.home(man.color) && to.rank == from.rank;
    let on_wing = || plans.iter().filter(|plan| is_sideways && plan.special.wing == Wing::of(to.file, from.file));
    let cannot_go = message!("slip-cannot-go", role = man.role, from, to);
    // Advice is given only where it would work.
    match on_wing().find(|plan| position.allows(plan)) {
        _ if !rules.uses_rooks() && on_wing().next().is_some() => message!("slip-no-castling").into(),
        Some(_) if rules.shuffled => message!("slip-onto-rook").into(),
        Some(plan) => message!("slip-how-to-castle", square = plan.special.king.to).into(),
        None if on_wing().any(|plan| plan.standing == Standing::StepOneNeeded) => {
            cannot_go.then(message!("turn-step-up")).then(message!("turn-swap"))
        }
        None => cannot_go.into(),
    }
}
