use super::Square;
use super::square::{CELLS, MAX_SIDE};
use std::ops::{BitAnd, BitOr, Not};

/// A set of squares on any board. shakmaty's bitboards stop at 64. It yields them in the order of their names.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Squares(u128);

/// By index, since a lookup is quicker than a division.
#[expect(clippy::indexing_slicing, reason = "the compiler works it out")]
const SQUARES: [Square; CELLS] = {
    let (mut squares, mut index) = ([Square::new(0, 0); CELLS], 0);
    while index < CELLS {
        squares[index] = Square::new(index as i8 / MAX_SIDE, index as i8 % MAX_SIDE);
        index += 1;
    }
    squares
};

impl Squares {
    pub fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    pub fn holds(self, square: Square) -> bool {
        !(self & Self::of(square)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = *SQUARES.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::default(), |all, square| all | Self::of(square))
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
