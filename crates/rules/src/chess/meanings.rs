//! What a hand may mean by taking a man from one square to another.

use super::{Move, Plan, Position, Role, Special, Standing, Step, Wing};

/// The legal ordinary moves and all the plans, legal or not, that this step could mean.
pub fn meanings(position: &Position, step: Step) -> Vec<Move> {
    let mut moves = position.moves_along(step);
    if !position.board.has(step.from, Role::King.of(position.turn)) {
        moves.extend(castle_by_rook(position, step));
        return moves;
    }
    let is_plain_step = position.can_reach(step);
    if is_plain_step && (moves.is_empty() || !position.board.is_empty(step.to)) {
        return moves;
    }
    let plans = position.plans(position.turn);
    let best = plans.iter().map(|plan| closeness(position, plan, step)).max().filter(|best| *best > 0);
    for plan in plans.iter().filter(|plan| Some(closeness(position, plan, step)) == best) {
        // A lost right needs no choice: one plan tells why, and none if a plain step can be meant.
        if plan.standing == Standing::Held || moves.is_empty() {
            moves.push(Move::Special(plan.special));
        }
    }
    moves
}

/// In Chess960 a rook that jumps its king, or takes its place, can mean nothing but to castle.
fn castle_by_rook(position: &Position, step: Step) -> Option<Move> {
    let mut specials = position.rules.shuffled.then(|| position.plans(position.turn))?.into_iter().map(|it| it.special);
    let is_swap = |special: &Special| special.king == Step { from: step.to, to: step.from };
    specials.find(|it| it.rook() == Some(step) && (it.is_rook_alone() || is_swap(it))).map(Move::Special)
}

/// How well a king's step names a plan, from 0 for not at all.
fn closeness(position: &Position, plan: &Plan, Step { from, to }: Step) -> u8 {
    let Position { rules, board, .. } = position;
    let special = plan.special;
    let is_in_place = from == special.king.from;
    let along_rank = from.rank == to.rank && to.rank == special.king.to.rank;
    let towards_wing = along_rank && Wing::of(to.file, from.file) == special.wing;
    let lands = to == special.king.to && (is_in_place || towards_wing);
    let onto_rook =
        special.partner_from.filter(|_| special.pawn().is_none()) == Some(to) && (is_in_place || along_rank);
    // A king without the right may be anywhere on its rank, and in Chess960 so may the rook.
    let looks_alike = plan.standing == Standing::Lost
        && rules.uses_rooks()
        && towards_wing
        && if board.is_empty(to) {
            (to.file - from.file).abs() == 2
        } else {
            rules.shuffled && board.has(to, Role::Rook.of(plan.color))
        };
    4 * u8::from(onto_rook) + 2 * u8::from(lands) + u8::from(looks_alike && !lands && !onto_rook)
}
