use super::Color;
use serde::{Deserialize, Serialize};

/// shakmaty's `Color`, for `#[serde(with = "Side")]`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
}

/// A way of moving. Which letter stands for it is the rule set's business.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Role {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
    Fers,
    Alfil,
    Archbishop,
    Chancellor,
    ClassicKnight,
    Elephant,
    Mameluk,
    ModernKnight,
    Dragon,
    Griffin,
    Champion,
    Wizard,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Piece {
    #[serde(with = "Side")]
    pub color: Color,
    pub role: Role,
}

/// A displacement as (longer side, shorter side). It stands for all its rotations and reflections.
pub type Shape = (i8, i8);

pub const STRAIGHT: Shape = (1, 0);
pub const DIAGONAL: Shape = (1, 1);
const KNIGHT: Shape = (2, 1);

/// How a man other than a pawn moves.
pub struct Gait {
    pub leaps: &'static [Shape],
    pub rides: &'static [Shape],
    /// A first step, after which the man rides outwards along the other kind of line.
    pub bend: Option<Shape>,
    /// Leaps that cannot capture, and so attack nothing.
    pub quiet_leaps: &'static [Shape],
}

impl Role {
    pub fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
            Self::Pawn => "pawn",
            Self::Fers => "fers",
            Self::Alfil => "alfil",
            Self::Archbishop => "archbishop",
            Self::Chancellor => "chancellor",
            Self::ClassicKnight => "classic-knight",
            Self::Elephant => "elephant",
            Self::Mameluk => "mameluk",
            Self::ModernKnight => "modern-knight",
            Self::Dragon => "dragon",
            Self::Griffin => "griffin",
            Self::Champion => "champion",
            Self::Wizard => "wizard",
        }
    }

    /// Whether today's players know how it moves.
    pub fn is_orthodox(self) -> bool {
        matches!(self, Self::King | Self::Queen | Self::Rook | Self::Bishop | Self::Knight | Self::Pawn)
    }

    pub fn gait(self) -> &'static Gait {
        const STILL: Gait = Gait { leaps: &[], rides: &[], bend: None, quiet_leaps: &[] };
        match self {
            Self::Pawn => &STILL,
            Self::King => &Gait { leaps: &[STRAIGHT, DIAGONAL], ..STILL },
            Self::Queen => &Gait { rides: &[STRAIGHT, DIAGONAL], ..STILL },
            Self::Rook => &Gait { rides: &[STRAIGHT], ..STILL },
            Self::Bishop => &Gait { rides: &[DIAGONAL], ..STILL },
            Self::Knight => &Gait { leaps: &[KNIGHT], ..STILL },
            Self::Fers => &Gait { leaps: &[DIAGONAL], ..STILL },
            Self::Alfil => &Gait { leaps: &[(2, 2)], ..STILL },
            Self::Archbishop => &Gait { leaps: &[KNIGHT], rides: &[DIAGONAL], ..STILL },
            Self::Chancellor => &Gait { leaps: &[KNIGHT], rides: &[STRAIGHT], ..STILL },
            Self::ClassicKnight => &Gait { leaps: &[KNIGHT], quiet_leaps: &[(3, 2)], ..STILL },
            Self::Elephant => &Gait { leaps: &[DIAGONAL, (2, 2), (3, 0)], ..STILL },
            Self::Mameluk => &Gait { leaps: &[STRAIGHT, (3, 1)], ..STILL },
            Self::ModernKnight => &Gait { leaps: &[KNIGHT], quiet_leaps: &[(3, 0), (2, 2)], ..STILL },
            Self::Dragon => &Gait { bend: Some(DIAGONAL), ..STILL },
            Self::Griffin => &Gait { bend: Some(STRAIGHT), ..STILL },
            Self::Champion => &Gait { leaps: &[STRAIGHT, (2, 0), (2, 2)], ..STILL },
            Self::Wizard => &Gait { leaps: &[DIAGONAL, (3, 1)], ..STILL },
        }
    }
}
