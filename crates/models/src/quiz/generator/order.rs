//! The order in which the generator meets squares, men and castles. The rules are free to list theirs in any other.

use castling_rules::chess::{Board, Color, Piece, Plan, Position, Size, Square, Wing};

/// By file, and then by rank.
pub fn squares(size: Size) -> impl Iterator<Item = Square> {
    (0..size.files).flat_map(move |file| (0..size.ranks).map(move |rank| Square::new(file, rank)))
}

pub fn men(board: &Board) -> impl Iterator<Item = (Square, Piece)> {
    squares(board.size).filter_map(|square| Some((square, board.get(square)?)))
}

/// Kingside first, each with the squares that it needs from the a-file on.
pub fn castles(position: &Position, color: Color) -> Vec<Plan> {
    let mut plans = position.plans(color);
    plans.sort_unstable_by_key(|plan| plan.special.wing == Some(Wing::Queenside));
    plans.iter_mut().for_each(|plan| plan.must_be_empty.sort_unstable());
    plans
}
