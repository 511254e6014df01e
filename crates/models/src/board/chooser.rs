//! The question that the board asks when a gesture can mean several moves.

use castling_rules::chess::{Move, Piece, Position, Role, Square, Step};
use castling_rules::explain::{Message, message};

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
    pub prompt: Message,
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
            Some(Move::Ordinary { .. }) => message!("choose-promotion"),
            _ if settled.is_none() => message!("choose-king"),
            _ if offers(Role::Pawn) => message!("choose-pawn"),
            _ if offers(Role::King) => message!("choose-rook-or-step"),
            _ => message!("choose-rook"),
        };
        Self { prompt, choices, settled }
    }

    /// Once the king is down, its partner may be taken to the square that is chosen.
    pub fn awaits(&self, square: Square) -> bool {
        let mut moves = self.choices.iter().flat_map(|choice| &choice.moves).filter_map(Move::special);
        self.settled.is_some() && moves.any(|special| special.partner_from == Some(square))
    }

    pub fn on(&self, square: Square) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.square == square)
    }
}
