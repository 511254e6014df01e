use super::movement::forward;
use super::rights::{Rights, Rivals, Wing};
use super::rule_set::Pawns;
use super::{Board, Color, Move, Role, Rules, Square, Step};
use shakmaty::ByColor;

/// A checked position. `Setup::check` makes one.
#[derive(Clone, PartialEq, Debug)]
pub struct Position {
    pub rules: Rules,
    pub board: Board,
    pub turn: Color,
    pub rights: ByColor<Rights>,
    pub rivals: Rivals,
    /// Set only while the capture is legal, so that equal positions compare equal.
    pub en_passant: Option<Square>,
    pub halfmoves: u32,
    pub fullmoves: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Ending {
    Checkmate,
    Stalemate,
    /// The side that a teaching diagram left without a king has no move.
    NothingToMove,
}

impl Position {
    pub fn empty(rules: Rules) -> Self {
        Self {
            rules,
            board: Board::empty(rules.size),
            turn: Color::White,
            rights: ByColor::default(),
            rivals: Rivals::default(),
            en_passant: None,
            halfmoves: 0,
            fullmoves: 1,
        }
    }

    pub fn is_check(&self) -> bool {
        self.board.is_in_check(self.turn)
    }

    /// A plan with no obstacle is a legal move.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.ordinary_moves();
        let plans = self.plans(self.turn);
        moves.extend(plans.iter().filter(|plan| self.allows(plan)).map(|plan| Move::Special(plan.special)));
        moves
    }

    pub fn ending(&self) -> Option<Ending> {
        let can_move =
            self.legal_steps().next().is_some() || self.plans(self.turn).iter().any(|plan| self.allows(plan));
        (!can_move).then(|| match self.board.king(self.turn) {
            None => Ending::NothingToMove,
            Some(_) if self.is_check() => Ending::Checkmate,
            Some(_) => Ending::Stalemate,
        })
    }

    /// The square of the man that this move captures.
    pub fn victim(&self, mv: &Move) -> Option<Square> {
        let Move::Ordinary { step: Step { from, to }, .. } = *mv else { return None };
        if self.board.role_at(from) == Some(Role::Pawn) && self.en_passant == Some(to) && from.file != to.file {
            return Some(Square::new(to.file, from.rank));
        }
        self.board.get(to).map(|_| to)
    }

    pub fn board_after(&self, mv: &Move) -> Board {
        let mut board = self.board.clone();
        match *mv {
            Move::Ordinary { step, promotion } => {
                if let Some(victim) = self.victim(mv) {
                    board.set(victim, None);
                }
                let man = board.set(step.from, None);
                board.set(step.to, man.map(|man| promotion.unwrap_or(man.role).of(man.color)));
            }
            Move::Special(special) => {
                // Both are lifted first, since either may land where the other stood.
                let king = board.set(special.king.from, None);
                if let Some(step) = special.partner_step() {
                    let partner = board.set(step.from, None);
                    board.set(step.to, partner);
                }
                board.set(special.king.to, king);
            }
            Move::Pass => {}
        }
        board
    }

    /// The move must be legal.
    pub fn after(&self, mv: &Move) -> Self {
        let mover = self.turn;
        let mut next = Self {
            board: self.board_after(mv),
            turn: !mover,
            rights: self.rights_after(mv),
            en_passant: None,
            halfmoves: self.halfmoves.saturating_add(1),
            fullmoves: self.fullmoves.saturating_add(mover.fold_wb(0, 1)),
            ..*self
        };
        match *mv {
            Move::Ordinary { step, .. } => {
                if self.board.role_at(step.from) == Some(Role::Pawn) || self.victim(mv).is_some() {
                    next.halfmoves = 0;
                }
                if let Some(crossed) = self.crossed_by(mv) {
                    next.offer_en_passant(crossed);
                }
            }
            Move::Special(special) if special.pawn().is_some() => next.halfmoves = 0,
            Move::Special(_) | Move::Pass => {}
        }
        next
    }

    /// The square that a pawn's double step crosses.
    pub fn crossed_by(&self, mv: &Move) -> Option<Square> {
        let Move::Ordinary { step: Step { from, to }, .. } = *mv else { return None };
        let is_double_step = self.board.role_at(from) == Some(Role::Pawn) && (to.rank - from.rank).abs() == 2;
        is_double_step.then(|| from.offset(0, forward(self.turn)))
    }

    /// The move need not be legal under this position's rules.
    pub fn rights_after(&self, mv: &Move) -> ByColor<Rights> {
        let (mover, mut rights) = (self.turn, self.rights);
        match *mv {
            Move::Ordinary { step: Step { from, to }, .. } => {
                rights.get_mut(mover).disturb(from);
                rights.get_mut(!mover).disturb(to);
                if self.board.role_at(from) == Some(Role::King) && !self.rules.forgives_king_move(mover, from, to) {
                    *rights.get_mut(mover) = Rights::default();
                }
            }
            Move::Special(special) => {
                *rights.get_mut(mover) = Rights::default();
                for enemy_wing in Wing::BOTH {
                    if special.wing.is_some_and(|wing| self.rivals.contains(mover, wing, enemy_wing)) {
                        rights.get_mut(!mover).set_rook(enemy_wing, None);
                    }
                }
            }
            Move::Pass => {}
        }
        rights
    }

    /// Keeps `crossed` as the en passant square if a pawn can legally capture there.
    pub(super) fn offer_en_passant(&mut self, crossed: Square) {
        self.en_passant = (self.rules.pawns == Pawns::EnPassant).then_some(crossed);
        let can_capture = |side| {
            let from = crossed.offset(side, -forward(self.turn));
            self.board.role_at(from) == Some(Role::Pawn) && self.is_legal_step(Step { from, to: crossed })
        };
        if !can_capture(-1) && !can_capture(1) {
            self.en_passant = None;
        }
    }
}
