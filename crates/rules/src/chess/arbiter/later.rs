//! A move that should not have been made, and is noticed only after the game has gone on.

use super::{Act, Arbiter, Code, Effect};
use crate::chess::{Move, meanings};

/// How many of each player's moves US Chess goes back (11A).
const US_WINDOW: usize = 10;

/// Rapid and blitz are those with no arbiter for the game.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TimeControl {
    Standard,
    Rapid,
    Blitz,
}

impl TimeControl {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Rapid, Self::Blitz];

    pub fn id(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Rapid => "rapid",
            Self::Blitz => "blitz",
        }
    }

    pub fn by_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|time| time.id().eq_ignore_ascii_case(id.trim()))
    }

    /// For the opponent, after a first illegal move under FIDE's Laws.
    pub fn penalty_minutes(self) -> usize {
        if self == Self::Standard { 2 } else { 1 }
    }

    /// Whether an illegal move stays on the board once so many half-moves have followed it.
    pub fn lets_stand(self, code: Code, later_plies: usize) -> bool {
        match code {
            Code::Fide => self != Self::Standard && later_plies > 0,
            _ => later_plies / 2 >= US_WINDOW,
        }
    }
}

/// What a player who is not stopped leaves on the board.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Offence {
    pub mv: Move,
    /// It breaks only the touch-move rule.
    pub is_legal: bool,
}

impl Arbiter {
    /// The last move that was refused, unless another has taken its place.
    pub fn offence(&self) -> Option<Offence> {
        let (mut replay, mut made) = (Self::new(self.position.clone(), self.code), None::<Move>);
        for &act in &self.acts {
            replay.act(act).ok()?;
            let Act::Place(step) = act else { continue };
            made = match replay.effect {
                _ if made.is_some_and(|mv| mv.special().and_then(|it| it.partner_step()) == Some(step)) => made,
                Effect::IllegalCastle(special) => Some(Move::Special(special)),
                Effect::KingCameLate => {
                    let rook = replay.played.and_then(|mv| mv.step());
                    let mut castles = self.position.plans(self.position.turn).into_iter().map(|plan| plan.special);
                    castles.find(|castle| castle.king == step && castle.rook() == rook).map(Move::Special)
                }
                Effect::PutBack(_) => Some(Move::Ordinary { step, promotion: None }),
                Effect::Forbidden if replay.down.is_none() => meanings(&self.position, step).first().copied(),
                _ => None,
            };
        }
        made.map(|mv| Offence { mv, is_legal: self.position.legal_moves().contains(&mv) })
    }
}
