//! Where a player stands in a special move that takes two turns.

use super::{Message, message};
use crate::chess::{Color, Game, LossCause, Right, Role, SpecialMove, Wing};

#[derive(Clone, PartialEq)]
pub struct Procedure {
    pub steps: [Message; 2],
    pub done: usize,
}

/// `None` if the rule set has no such procedure, or the side can no longer finish it.
pub fn procedure(game: &Game, ply: usize, color: Color) -> Option<Procedure> {
    let position = game.at(ply);
    let (rules, king) = (position.rules, position.board.king(color)?);
    let (steps, rights, is_halfway): (_, &[Right], _) = match rules.special {
        SpecialMove::Exchange => (
            [message!("turn-step-up"), message!("turn-swap")],
            &[Right::Castle(Wing::Kingside), Right::Castle(Wing::Queenside)],
            rules.is_halfway(color, king),
        ),
        SpecialMove::Leap { rook_first_by_custom: true, .. } => {
            let is_rook = |side| position.board.has(king.offset(side, 0), Role::Rook.of(color));
            ([message!("turn-rook-first"), message!("turn-leap-over")], &[Right::Leap], is_rook(-1) || is_rook(1))
        }
        _ => return None,
    };
    if rights.iter().any(|right| position.rights.get(color).holds(*right)) {
        return Some(Procedure { steps, done: usize::from(is_halfway) });
    }
    let was_used = |right: &Right| {
        game.loss(ply, color, *right).is_some_and(|loss| matches!(loss.cause, LossCause::Castled | LossCause::LeapUsed))
    };
    rights.iter().any(was_used).then_some(Procedure { steps, done: 2 })
}
