use castling_rules::chess::{Size, Square};

/// The board's size, the side from which it is seen, and the ranks that are shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewpoint {
    pub size: Size,
    pub is_flipped: bool,
    pub lowest: i8,
    pub highest: i8,
}

impl Viewpoint {
    pub fn new(size: Size, is_flipped: bool) -> Self {
        Self { size, is_flipped, lowest: 0, highest: size.ranks - 1 }
    }

    pub fn rows(self) -> i8 {
        self.highest - self.lowest + 1
    }

    pub fn shows(self, square: Square) -> bool {
        self.size.holds(square) && (self.lowest..=self.highest).contains(&square.rank)
    }

    /// The column and row at which a square is seen, from the top left.
    pub fn place(self, Square { file, rank }: Square) -> (usize, usize) {
        match self.is_flipped {
            true => ((self.size.files - 1 - file) as usize, (rank - self.lowest) as usize),
            false => (file as usize, (self.highest - rank) as usize),
        }
    }

    /// The result may lie off the board.
    pub fn square(self, column: i8, row: i8) -> Square {
        match self.is_flipped {
            true => Square::new(self.size.files - 1 - column, self.lowest + row),
            false => Square::new(column, self.highest - row),
        }
    }
}
