use super::{Color, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Wing {
    Kingside,
    Queenside,
}

impl Wing {
    pub const BOTH: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The wing on which `file` lies for a king on `king_file`.
    pub fn of(file: i8, king_file: i8) -> Option<Self> {
        (file != king_file).then_some(if file > king_file { Self::Kingside } else { Self::Queenside })
    }

    pub fn id(self) -> &'static str {
        self.fold("kingside", "queenside")
    }

    pub fn fold<T>(self, kingside: T, queenside: T) -> T {
        match self {
            Self::Kingside => kingside,
            Self::Queenside => queenside,
        }
    }
}

/// What a special move uses up.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Right {
    Castle(Wing),
    Leap,
}

/// One side's rights. A castling right is kept as the square of its rook.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub struct Rights {
    kingside: Option<Square>,
    queenside: Option<Square>,
    pub leap: bool,
}

impl Rights {
    pub fn rook(&self, wing: Wing) -> Option<Square> {
        wing.fold(self.kingside, self.queenside)
    }

    pub fn set_rook(&mut self, wing: Wing, rook: Option<Square>) {
        *wing.fold(&mut self.kingside, &mut self.queenside) = rook;
    }

    pub fn holds(&self, right: Right) -> bool {
        match right {
            Right::Castle(wing) => self.rook(wing).is_some(),
            Right::Leap => self.leap,
        }
    }

    /// A rook that leaves its square, or is captured on it, takes its right along.
    pub fn disturb(&mut self, square: Square) {
        for rook in [&mut self.kingside, &mut self.queenside] {
            rook.take_if(|rook| *rook == square);
        }
    }
}

/// In a problem: each white castle and black castle of which a game can have kept only one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Rivals(u8);

/// They are what is known of a position's past, so they never make it another position.
impl PartialEq for Rivals {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Rivals {
    pub fn add(&mut self, color: Color, wing: Wing, enemy_wing: Wing) {
        self.0 |= Self::bit(color, wing, enemy_wing);
    }

    pub fn contains(self, color: Color, wing: Wing, enemy_wing: Wing) -> bool {
        self.0 & Self::bit(color, wing, enemy_wing) != 0
    }

    fn bit(color: Color, wing: Wing, enemy_wing: Wing) -> u8 {
        let (white, black) = color.fold_wb((wing, enemy_wing), (enemy_wing, wing));
        1 << (white.fold(0, 2) + black.fold(0, 1))
    }
}
