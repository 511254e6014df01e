//! The Chess960 starts, by Scharnagl's numbers.

use shakmaty::{Board, Square};

pub const START_COUNT: u32 = 960;
pub const ORTHODOX_START_NUMBER: u32 = 518;

/// White's first rank.
pub fn array(number: u32) -> Option<String> {
    let board = (number < START_COUNT).then(|| Board::chess960(number))?;
    (0..8).map(|file| Some(board.role_at(Square::new(file))?.upper_char())).collect()
}
