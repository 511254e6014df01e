//! The moves that may have led to a diagram. Leaving one out would make the proofs unsound.

use crate::orthodox::to_orthodox;
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Board, Color, Position, Role, Square, Step, Wing};

const VICTIMS: [Role; 5] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::Pawn];

/// A diagram, and what is known of the game before it.
#[derive(Clone)]
pub struct Past {
    pub board: Board,
    pub last_mover: Color,
    /// One bit for each square whose man has never moved.
    unmoved: u64,
    /// The double step that an en passant capture answered.
    only_step: Option<Step>,
    barred_step: Option<Step>,
}

#[derive(Clone, Copy)]
pub struct TakeBack {
    pub step: Step,
    /// What the man was before it moved: a pawn, if it promoted.
    role: Role,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Quiet,
    Capture(Role),
    EnPassant,
    Castle(Wing),
}

impl TakeBack {
    pub fn changes_census(&self) -> bool {
        self.role == Role::Pawn || matches!(self.kind, Kind::Capture(_))
    }
}

/// The order of the search.
pub fn squares() -> impl Iterator<Item = Square> {
    (0..64).map(|index| Square::new(index / 8, index % 8))
}

fn bit(square: Square) -> u64 {
    1 << (square.file * 8 + square.rank)
}

impl Past {
    pub fn of(position: &Position) -> Self {
        Self {
            board: position.board.clone(),
            last_mover: !position.turn,
            unmoved: 0,
            only_step: None,
            barred_step: None,
        }
    }

    /// The same diagram, in a game that has kept this right.
    pub fn keeping(&self, color: Color, wing: Wing) -> Self {
        let unmoved = self.unmoved | bit(STANDARD.home(color)) | bit(STANDARD.corner(color, wing));
        Self { unmoved, ..self.clone() }
    }

    /// The same diagram, in a game whose last move was not this double step.
    pub fn without(&self, double_step: Step) -> Self {
        Self { barred_step: Some(double_step), ..self.clone() }
    }

    pub fn is_unmoved(&self, square: Square) -> bool {
        self.unmoved & bit(square) != 0
    }

    pub fn unmoved_squares(&self) -> shakmaty::Bitboard {
        squares().filter(|square| self.is_unmoved(*square)).map(to_orthodox).collect()
    }

    /// Every way in which the man on `to` can have arrived, whatever that means for checks and the census.
    pub fn take_backs(&self, to: Square, role: Role) -> Vec<TakeBack> {
        let (board, color) = (&self.board, self.last_mover);
        let rank = |square: Square| board.size.rank_for(color, square.rank);
        let mut found = Vec::new();
        for from in squares() {
            let step = Step { from, to };
            if !board.is_empty(from)
                || self.only_step.is_some_and(|only| only != step)
                || self.barred_step == Some(step)
            {
                continue;
            }
            let mut add = |role, kind| found.push(TakeBack { step, role, kind });
            let was_pawn = rank(from) > 0 && (role == Role::Pawn || role != Role::King && rank(to) == 7);
            if was_pawn && from.file == to.file {
                let is_double = (rank(from), rank(to)) == (1, 3) && self.is_vacant(to.file, 2);
                if is_double || rank(to) == rank(from) + 1 {
                    add(Role::Pawn, Kind::Quiet);
                }
            }
            for (role, is_possible) in [(role, role != Role::Pawn), (Role::Pawn, was_pawn)] {
                if !is_possible || !board.attacks(role.of(color), from, to) {
                    continue;
                }
                if role != Role::Pawn {
                    add(role, Kind::Quiet);
                } else if rank(to) == 5 && self.is_vacant(to.file, 4) && self.is_vacant(to.file, 6) {
                    add(role, Kind::EnPassant);
                }
                for victim in VICTIMS {
                    if victim != Role::Pawn || (1..7).contains(&to.rank) {
                        add(role, Kind::Capture(victim));
                    }
                }
            }
            if role == Role::King
                && let Some(wing) = self.castled(step)
            {
                add(role, Kind::Castle(wing));
            }
        }
        found
    }

    pub fn is_allowed_by_census(&self, take_back: TakeBack) -> bool {
        self.before(take_back).is_some_and(|before| super::census::adds_up(&before.board))
    }

    /// The rank is counted from the last mover's edge.
    fn is_vacant(&self, file: i8, rank: i8) -> bool {
        self.board.is_empty(self.board.size.square_for(self.last_mover, Square::new(file, rank)))
    }

    fn castled(&self, Step { from, to }: Step) -> Option<Wing> {
        let wing = Wing::of(to.file, from.file)?;
        let side = wing.fold(1, -1);
        let fits = from == STANDARD.home(self.last_mover)
            && to == from.offset(2 * side, 0)
            && self.board.has(from.offset(side, 0), Role::Rook.of(self.last_mover))
            && self.is_vacant(wing.fold(7, 0), 0)
            && self.is_vacant(to.file + side, 0);
        fits.then_some(wing)
    }

    /// `None` if the waiting king would stand in check, or a castle would start in check or cross an attack.
    pub fn before(&self, TakeBack { step: Step { from, to }, role, kind }: TakeBack) -> Option<Self> {
        let color = self.last_mover;
        let mut past = Self { last_mover: !color, only_step: None, barred_step: None, ..self.clone() };
        past.board.set(to, None);
        past.board.set(from, Some(role.of(color)));
        match kind {
            Kind::Quiet => {}
            Kind::Capture(victim) => _ = past.board.set(to, Some(victim.of(!color))),
            Kind::EnPassant => {
                let victim = Square::new(to.file, from.rank);
                past.board.set(victim, Some(Role::Pawn.of(!color)));
                past.only_step = Some(Step { from: to.offset(0, to.rank - from.rank), to: victim });
            }
            Kind::Castle(wing) => {
                let crossed = from.offset(wing.fold(1, -1), 0);
                let rook = past.board.set(crossed, None);
                past.board.set(STANDARD.corner(color, wing), rook);
                if past.board.is_in_check(color) || !past.board.attackers(crossed, !color).is_empty() {
                    return None;
                }
                past = past.keeping(color, wing);
            }
        }
        (!past.board.is_in_check(!color)).then_some(past)
    }
}
