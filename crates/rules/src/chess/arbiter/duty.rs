//! What the men touched so far oblige the player to do.

use super::Code;
use crate::chess::{Move, Position, Role, Special, Square};

/// Why the duty is what it is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Grounds {
    Untouched,
    /// The man on the square, own or enemy, was the first touched that can move or be captured.
    Touched(Square),
    /// The man on the square was touched, and can neither move nor be captured.
    Stuck(Square),
    /// Two men of one colour were touched at once, and either could move or be captured.
    Either([Square; 2]),
    /// A rook that could have castled, and so far nothing else.
    RookOnly(Square),
    KingThenRook {
        legal: bool,
        together: bool,
    },
    RookThenKing {
        rook: Square,
        legal: bool,
    },
    /// The rook was touched first, but has no move.
    StuckRookThenKing,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Duty {
    /// Never empty while the position has a legal move.
    pub allowed: Vec<Move>,
    /// The man that must move, or be captured.
    pub bound: Option<Square>,
    pub grounds: Grounds,
    /// Whether touching a rook first has cost a castle that was legal.
    pub lost_a_castle: bool,
    touched: Vec<Square>,
}

fn castles_with(mv: &Move, rook: Square) -> bool {
    mv.special().and_then(|special| special.rook()).is_some_and(|step| step.from == rook)
}

fn castles_alone(mv: &Move, rook: Square) -> bool {
    castles_with(mv, rook) && mv.special().is_some_and(Special::is_rook_alone)
}

impl Duty {
    pub fn new(position: &Position) -> Self {
        Self {
            allowed: position.legal_moves(),
            bound: None,
            grounds: Grounds::Untouched,
            lost_a_castle: false,
            touched: Vec::new(),
        }
    }

    pub fn has_touched(&self, square: Square) -> bool {
        self.touched.contains(&square)
    }

    /// Keeps the moves that pass, unless that would leave none.
    fn narrow(&mut self, keep: &dyn Fn(&Move) -> bool) -> bool {
        let is_possible = self.allowed.iter().any(keep);
        if is_possible {
            self.allowed.retain(keep);
        }
        is_possible
    }

    /// An own man counts as touched before an enemy one (4.3.3), and the king before its rook.
    pub fn touch_both(&mut self, position: &Position, code: Code, mut squares: [Square; 2]) {
        let (board, turn) = (&position.board, position.turn);
        squares.sort_by_key(|&at| (board.color_at(at) != Some(turn), board.king(turn) != Some(at), at));
        let [one, other] = squares;
        let [first, reversed] = [[one, other], [other, one]].map(|order| {
            let mut duty = self.clone();
            for square in order {
                duty.touch(position, code, square, true);
            }
            duty
        });
        *self = first;
        let has_order =
            board.color_at(one) != board.color_at(other) || matches!(self.grounds, Grounds::KingThenRook { .. });
        if !has_order && self.bound != reversed.bound {
            let mut others = reversed.allowed;
            others.retain(|mv| !self.allowed.contains(mv));
            self.allowed.append(&mut others);
            (self.bound, self.grounds) = (None, Grounds::Either(squares));
        }
    }

    /// `together`: at the same moment as another man.
    pub fn touch(&mut self, position: &Position, code: Code, square: Square, together: bool) {
        if self.has_touched(square) || matches!(self.grounds, Grounds::Either(_)) {
            return;
        }
        let (board, turn) = (&position.board, position.turn);
        let is_own = |square: Square| board.color_at(square) == Some(turn);
        let plans = position.plans(turn);
        let king = board.king(turn);
        // The right may be gone, but king and rook must stand where a castle starts.
        let is_castling_rook = |rook: Square| {
            let pairs = |special: Special| special.partner_from == Some(rook) && Some(special.king.from) == king;
            let home_rank = position.rules.home(turn).rank;
            let looks_shuffled = position.rules.shuffled
                && together
                && rook.rank == home_rank
                && king.is_some_and(|king| king.rank == home_rank);
            board.has(rook, Role::Rook.of(turn)) && (looks_shuffled || plans.iter().any(|plan| pairs(plan.special)))
        };
        let can_castle =
            |rook| plans.iter().any(|plan| plan.special.partner_from == Some(rook) && position.allows(plan));
        let follows_king = king.is_some_and(|king| self.has_touched(king));
        let is_first_of_its_colour = self.touched.iter().all(|earlier| is_own(*earlier) != is_own(square));
        let earlier_rook = self.touched.iter().copied().find(|rook| is_castling_rook(*rook));
        self.touched.push(square);

        if is_castling_rook(square) && follows_king {
            // The rook was meant for castling, so it is not bound even if the king cannot move.
            let is_settled = matches!(self.grounds, Grounds::KingThenRook { legal: true, .. });
            if !is_settled && (self.bound.is_none() || self.bound == king) {
                let legal = self.allowed.iter().any(|mv| castles_with(mv, square));
                if code == Code::Fide {
                    self.narrow(&|mv| castles_with(mv, square));
                }
                self.grounds = Grounds::KingThenRook { legal, together };
            }
            return;
        }
        let concerns = |mv: &Move| match is_own(square) {
            true => mv.starts_on(square) || castles_alone(mv, square),
            false => position.victim(mv) == Some(square),
        };
        let is_forgiven = code == Code::UscfVariation && is_castling_rook(square);
        match self.bound {
            None if self.allowed.iter().any(concerns) => {
                self.narrow(&|mv| concerns(mv) || is_forgiven && castles_with(mv, square));
                self.bound = Some(square);
                self.grounds =
                    if is_castling_rook(square) { Grounds::RookOnly(square) } else { Grounds::Touched(square) };
            }
            None => self.grounds = Grounds::Stuck(square),
            // With one man of each colour touched, the one must capture the other if it can.
            Some(bound) if is_first_of_its_colour && is_own(bound) != is_own(square) => _ = self.narrow(&concerns),
            Some(_) => {}
        }
        if is_castling_rook(square) && !is_forgiven && can_castle(square) && self.bound != Some(square) {
            // In Chess960 a rook may be able to castle and yet have no move of its own.
            self.lost_a_castle |= self.narrow(&|mv| !castles_with(mv, square));
        }
        // Where the king stays, it is right to take the rook first.
        let is_in_order = |rook| self.allowed.iter().any(|mv| castles_alone(mv, rook));
        match earlier_rook.filter(|rook| Some(square) == king && !is_in_order(*rook)) {
            Some(rook) if self.bound == Some(rook) => {
                self.grounds = Grounds::RookThenKing { rook, legal: can_castle(rook) }
            }
            Some(_) if self.bound.is_none() || self.bound == king => self.grounds = Grounds::StuckRookThenKing,
            _ => {}
        }
    }
}
