//! What is drawn on the board to go with a sentence.

use super::Message;
use crate::chess::{Attack, Board, Piece, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Mark {
    Square(Square, Tone),
    /// A bent rider's arrow turns at `elbow`.
    Arrow {
        from: Square,
        elbow: Option<Square>,
        to: Square,
        tone: Tone,
    },
    Ghost(Square, Piece),
}

/// Where two meet on one square, the later one here is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub enum Tone {
    /// By the teacher's hand.
    Drawn,
    /// Worth a look, and no obstacle.
    Noted,
    Safe,
    Closed,
    Occupied,
    Attacked,
    /// Touched, and so obliged to move or be captured.
    Bound,
}

impl Tone {
    pub fn id(self) -> &'static str {
        match self {
            Self::Drawn => "drawn",
            Self::Noted => "noted",
            Self::Safe => "safe",
            Self::Closed => "closed",
            Self::Occupied => "occupied",
            Self::Attacked => "attacked",
            Self::Bound => "bound",
        }
    }

    pub fn name(self) -> Message {
        Message::new(format!("tone-{}", self.id()))
    }
}

impl Mark {
    pub fn squares(squares: &[Square], tone: Tone) -> Vec<Self> {
        squares.iter().map(|square| Self::Square(*square, tone)).collect()
    }

    /// The attacked square, and an arrow from each attacker.
    pub fn attack(board: &Board, Attack { square, by }: &Attack, tone: Tone) -> Vec<Self> {
        let mut marks = vec![Self::Square(*square, tone)];
        for &from in by {
            marks.push(Self::Arrow { from, elbow: board.elbow(from, *square), to: *square, tone });
        }
        marks
    }

    /// The tone in which a square is shown.
    pub fn tone_on(marks: &[Self], square: Square) -> Option<Tone> {
        let tone = |mark: &Self| match mark {
            Self::Square(marked, tone) if *marked == square => Some(*tone),
            _ => None,
        };
        marks.iter().filter_map(tone).max()
    }
}
