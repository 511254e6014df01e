use super::Square;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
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
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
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
