use super::{Role, Square, Wing};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Step {
    pub from: Square,
    pub to: Square,
}

/// A castle or a king's leap. Either the king or the rook may stay where it is.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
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

    /// In Chess960 the king may stand on its castling square already.
    pub fn is_rook_alone(&self) -> bool {
        self.king.from == self.king.to
    }

    /// What is left to do once one of the two men is down.
    pub fn step_after(&self, down: Step) -> Option<Step> {
        if down == self.king { self.partner_step() } else { Some(self.king) }
    }

    /// Whether putting one man down makes the whole move.
    pub fn is_made_by(&self, down: Step) -> bool {
        self.partner.is_none() || self.step_after(down).is_some_and(|step| step.from == step.to)
    }

    pub fn pawn(&self) -> Option<Step> {
        self.partner_step().filter(|_| matches!(self.partner, Some((Role::Pawn, _))))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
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
