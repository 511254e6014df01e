use super::square::MAX_SIDE;
use super::{Color, Piece, Role, Size, Square};

const CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// Which man stands where. Squares off the board are always empty.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Board {
    pub size: Size,
    cells: [Option<Piece>; CELLS],
    /// A bit for each cell that holds a man, since every search for attackers walks the men.
    occupied: u128,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, cells: [None; CELLS], occupied: 0 }
    }

    fn index(&self, square: Square) -> Option<usize> {
        self.size.holds(square).then(|| (square.file * MAX_SIDE + square.rank) as usize)
    }

    pub fn get(&self, square: Square) -> Option<Piece> {
        *self.cells.get(self.index(square)?)?
    }

    /// Returns the man that stood there.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let index = self.index(square)?;
        self.occupied = self.occupied & !(1 << index) | u128::from(piece.is_some()) << index;
        std::mem::replace(self.cells.get_mut(index)?, piece)
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.get(square).is_none()
    }

    pub fn has(&self, square: Square, piece: Piece) -> bool {
        self.get(square) == Some(piece)
    }

    pub fn color_at(&self, square: Square) -> Option<Color> {
        self.get(square).map(|piece| piece.color)
    }

    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.get(square).map(|piece| piece.role)
    }

    /// In the order of the squares' names.
    pub fn men(&self) -> impl Iterator<Item = (Square, Piece)> {
        Men { cells: &self.cells, left: self.occupied }
    }

    pub fn squares_of(&self, piece: Piece) -> impl Iterator<Item = Square> {
        self.men().filter_map(move |(square, man)| (man == piece).then_some(square))
    }

    /// A teaching diagram may leave one king out.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.squares_of(Role::King.of(color)).next()
    }
}

struct Men<'a> {
    cells: &'a [Option<Piece>; CELLS],
    left: u128,
}

impl Iterator for Men<'_> {
    type Item = (Square, Piece);

    fn next(&mut self) -> Option<Self::Item> {
        let index = self.left.trailing_zeros() as u8;
        let man = (*self.cells.get(usize::from(index))?)?;
        self.left &= self.left - 1;
        Some((Square::new(index as i8 / MAX_SIDE, index as i8 % MAX_SIDE), man))
    }
}
