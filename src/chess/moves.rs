use super::{Role, Square, Wing};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
pub struct Step {
    pub from: Square,
    pub to: Square,
}

/// A castle or a king's leap. Either the king or the rook may stay where it is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Special {
    /// `None` for a leap that ends on the king's home file.
    pub wing: Option<Wing>,
    pub king: Step,
    /// The rook or pawn that goes along, and where it lands.
    pub partner: Option<(Role, Square)>,
    /// `None` also when the rule calls for a rook and none is left to castle with.
    pub partner_from: Option<Square>,
}

impl Special {
    pub fn partner_step(&self) -> Option<Step> {
        Some(Step { from: self.partner_from?, to: self.partner?.1 })
    }

    pub fn rook(&self) -> Option<Step> {
        self.partner_step().filter(|_| matches!(self.partner, Some((Role::Rook, _))))
    }

    pub fn pawn(&self) -> Option<Step> {
        self.partner_step().filter(|_| matches!(self.partner, Some((Role::Pawn, _))))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Move {
    Ordinary {
        step: Step,
        promotion: Option<Role>,
    },
    Special(Special),
    /// The null move of annotated games. It is never offered as a legal move.
    Pass,
}

impl Move {
    /// The journey of the man that leads the move.
    pub fn step(&self) -> Option<Step> {
        match self {
            Self::Ordinary { step, .. } => Some(*step),
            Self::Special(special) => Some(special.king),
            Self::Pass => None,
        }
    }

    pub fn special(&self) -> Option<&Special> {
        match self {
            Self::Special(special) => Some(special),
            _ => None,
        }
    }

    pub fn starts_on(&self, square: Square) -> bool {
        self.step().is_some_and(|step| step.from == square)
    }
}
