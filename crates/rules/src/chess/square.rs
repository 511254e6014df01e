use super::Color;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

/// No board has more files or ranks than this.
pub const MAX_SIDE: i8 = 10;
pub const CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// Counted from zero. Squares sort by file and then by rank, as their names do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Square {
    pub file: i8,
    pub rank: i8,
}

impl Square {
    pub const fn new(file: i8, rank: i8) -> Self {
        Self { file, rank }
    }

    /// Reads a name from `a1` to `j10`.
    pub fn parse(name: &str) -> Option<Self> {
        let (file, rank) = name.as_bytes().split_first()?;
        Some(Self::new(Self::parse_file(*file)?, Self::parse_rank(rank)?))
    }

    pub fn parse_file(letter: u8) -> Option<i8> {
        matches!(letter, b'a'..=b'j').then(|| (letter - b'a') as i8)
    }

    pub fn parse_rank(digits: &[u8]) -> Option<i8> {
        match digits {
            [digit @ b'1'..=b'9'] => Some((digit - b'1') as i8),
            b"10" => Some(9),
            _ => None,
        }
    }

    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file as u8)
    }

    pub fn rank_number(self) -> usize {
        self.rank as usize + 1
    }

    /// Its place among the cells of the largest board, in the order of the squares' names.
    pub fn index(self) -> usize {
        (self.file * MAX_SIDE + self.rank) as usize
    }

    /// The result may lie off the board.
    pub const fn offset(self, files: i8, ranks: i8) -> Self {
        Self::new(self.file + files, self.rank + ranks)
    }

    /// The squares strictly between two that share a rank, a file or a diagonal, starting next to `self`.
    pub fn towards(self, end: Self) -> impl Iterator<Item = Self> {
        let (files, ranks) = (end.file - self.file, end.rank - self.rank);
        (1..files.abs().max(ranks.abs())).map(move |i| self.offset(i * files.signum(), i * ranks.signum()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_number())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such square"))
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Size {
    pub files: i8,
    pub ranks: i8,
}

impl Size {
    pub const ORTHODOX: Self = Self { files: 8, ranks: 8 };

    pub fn holds(self, square: Square) -> bool {
        (0..self.files).contains(&square.file) && (0..self.ranks).contains(&square.rank)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.files * self.ranks).map(move |i| Square::new(i / self.ranks, i % self.ranks))
    }

    /// Turns a rank counted from White's edge into one counted from `color`'s edge, and back.
    pub fn rank_for(self, color: Color, rank: i8) -> i8 {
        color.fold_wb(rank, self.ranks - 1 - rank)
    }

    /// Rule sets name White's squares; Black's are the mirror image.
    pub fn square_for(self, color: Color, square: Square) -> Square {
        Square::new(square.file, self.rank_for(color, square.rank))
    }
}
