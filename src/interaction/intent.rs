//! What a hand may mean by taking a man from one square to another.

use crate::chess::{Move, Piece, Plan, Position, Role, Square, Standing, Step, Wing};
use crate::coach::text;

/// The legal ordinary moves and all the plans, legal or not, that this step could mean.
pub fn meanings(position: &Position, step: Step) -> Vec<Move> {
    let mut moves = position.moves_along(step);
    if !position.board.has(step.from, Role::King.of(position.turn)) {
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

/// One answer to the question of which move was meant: a man, shown on a square.
#[derive(Clone, PartialEq, Debug)]
pub struct Choice {
    pub square: Square,
    pub piece: Piece,
    /// Several, if a further question follows.
    pub moves: Vec<Move>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Chooser {
    pub prompt: &'static str,
    pub choices: Vec<Choice>,
    /// The king's or pawn's journey, once that much is settled.
    pub settled: Option<Step>,
}

impl Chooser {
    /// Asks first where the king goes, then who goes with it.
    pub fn new(position: &Position, moves: &[Move]) -> Self {
        let first = moves.first().and_then(Move::step);
        let settled = first.filter(|_| moves.iter().all(|mv| mv.step() == first));
        let mut choices: Vec<Choice> = Vec::new();
        for (index, mv) in (0..).zip(moves) {
            let Some(Step { to, .. }) = mv.step() else { continue };
            let (role, square) = match mv {
                Move::Ordinary { promotion: Some(role), .. } => {
                    (*role, to.offset(0, position.turn.fold_wb(-index, index)))
                }
                Move::Special(special) if settled.is_some() => special.partner.unwrap_or((Role::King, to)),
                _ => (Role::King, to),
            };
            match choices.iter_mut().find(|choice| choice.square == square) {
                Some(choice) => choice.moves.push(*mv),
                None => choices.push(Choice { square, piece: role.of(position.turn), moves: vec![*mv] }),
            }
        }
        let offers = |role| choices.iter().any(|choice| choice.piece.role == role);
        let prompt = match moves.last() {
            Some(Move::Ordinary { .. }) => text::CHOOSE_PROMOTION,
            _ if settled.is_none() => text::CHOOSE_KING,
            _ if offers(Role::Pawn) => text::CHOOSE_PAWN,
            _ if offers(Role::King) => text::CHOOSE_ROOK_OR_STEP,
            _ => text::CHOOSE_ROOK,
        };
        Self { prompt, choices, settled }
    }

    pub fn on(&self, square: Square) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.square == square)
    }
}
