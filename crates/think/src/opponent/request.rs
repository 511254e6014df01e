//! A question for the opponent, in a form that can be sent to a worker.

use super::key::key;
use super::{Manner, Search};
use castling_rules::chess::{Game, Move, Position, rule_sets};
use castling_rules::notation::fen;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Request {
    rules: String,
    fen: String,
    /// The keys of the positions that the game may still repeat.
    earlier: Vec<u64>,
    manner: Manner,
}

impl Request {
    pub fn new(game: &Game, ply: usize, manner: Manner) -> Self {
        let position = game.at(ply);
        let earlier = (ply.saturating_sub(position.halfmoves as usize)..ply).map(|ply| key(game.at(ply))).collect();
        Self { rules: position.rules.id.into(), fen: fen::write(position), earlier, manner }
    }

    pub fn search(&self) -> Option<Search> {
        let (position, _) = fen::read(&self.fen, &mut Vec::new()).ok()?.0.check(rule_sets::by_id(&self.rules)?).ok()?;
        Some(Search::new(position, self.earlier.clone(), self.manner))
    }
}

/// An answer travels as its place among the legal moves.
pub fn answered_move(position: &Position, index: usize) -> Option<Move> {
    position.legal_moves().get(index).copied()
}
