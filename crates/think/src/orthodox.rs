//! Between our board, which may be of any size, and shakmaty's.

use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Board, Piece, Role, Square};

/// The square must be one of the 64.
pub fn to_orthodox(square: Square) -> shakmaty::Square {
    shakmaty::Square::new((square.rank * 8 + square.file) as u32)
}

pub fn from_orthodox(square: shakmaty::Square) -> Square {
    Square::new(square.file() as i8, square.rank() as i8)
}

pub fn role(role: Role) -> Option<shakmaty::Role> {
    shakmaty::Role::from_char(STANDARD.letter(role))
}

pub fn board(board: &Board) -> shakmaty::Board {
    let orthodox = |(square, man): (Square, Piece)| Some((to_orthodox(square), role(man.role)?.of(man.color)));
    board.men().filter_map(orthodox).collect()
}
