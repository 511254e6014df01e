//! Who attacks a square, and what the ordinary moves are, for any army on any board.
//!
//! The fairy men need this table anyway, so it serves orthodox chess too: shakmaty's generator would add 7 kB to
//! every download. The tests hold the two equal.

use super::piece::{DIAGONAL, STRAIGHT, Shape};
use super::rule_set::Pawns;
use super::{Board, Color, Move, Piece, Position, Role, Square, Step};

pub fn forward(color: Color) -> i8 {
    color.fold_wb(1, -1)
}

/// The longer and the shorter side of the way between two squares.
pub fn shape(from: Square, to: Square) -> Shape {
    let (files, ranks) = ((to.file - from.file).abs(), (to.rank - from.rank).abs());
    (files.max(ranks), files.min(ranks))
}

/// The square on which a bent rider turns on its way from `from` to `to`, if its path leads there.
fn elbow(bend: Shape, from: Square, to: Square) -> Option<Square> {
    let (files, ranks) = (to.file - from.file, to.rank - from.rank);
    let (long, short) = shape(from, to);
    if bend == DIAGONAL {
        (short == 1).then(|| from.offset(files.signum(), ranks.signum()))
    } else if files.abs() > ranks.abs() {
        (long == short + 1).then(|| from.offset(files.signum(), 0))
    } else {
        (long == short + 1).then(|| from.offset(0, ranks.signum()))
    }
}

/// What must be empty between a man and the square that it attacks.
#[derive(Clone, Copy)]
pub enum Way {
    Leap,
    Line,
    /// The square on which it turns, and the line from there.
    Bent(Square),
}

impl Piece {
    /// `None` if the man does not attack that square even on an empty board.
    pub fn way_of_attack(self, from: Square, to: Square) -> Option<Way> {
        let ((long, short), gait) = (shape(from, to), self.role.gait());
        if self.role == Role::Pawn {
            ((long, short) == DIAGONAL && to.rank - from.rank == forward(self.color)).then_some(Way::Leap)
        } else if gait.leaps.contains(&(long, short)) {
            Some(Way::Leap)
        } else if long > 0
            && (short == 0 && gait.rides.contains(&STRAIGHT) || short == long && gait.rides.contains(&DIAGONAL))
        {
            Some(Way::Line)
        } else {
            elbow(gait.bend?, from, to).map(|elbow| if elbow == to { Way::Leap } else { Way::Bent(elbow) })
        }
    }
}

impl Board {
    fn is_clear(&self, from: Square, to: Square) -> bool {
        from.towards(to).all(|square| self.is_empty(square))
    }

    /// An attack is not a legal move: pinned men attack, and pawns attack empty squares.
    pub fn attacks(&self, man: Piece, from: Square, to: Square) -> bool {
        man.way_of_attack(from, to).is_some_and(|way| match way {
            Way::Leap => true,
            Way::Line => self.is_clear(from, to),
            Way::Bent(elbow) => self.is_empty(elbow) && self.is_clear(elbow, to),
        })
    }

    /// Where the line from a bent rider to its target turns, so that its attack can be drawn.
    pub fn elbow(&self, from: Square, to: Square) -> Option<Square> {
        elbow(self.role_at(from)?.gait().bend?, from, to).filter(|elbow| *elbow != to)
    }

    pub fn attackers(&self, target: Square, color: Color) -> Vec<Square> {
        let attacks = |&(from, man): &(Square, Piece)| self.attacks(man, from, target);
        self.men_of(color).filter(attacks).map(|(from, _)| from).collect()
    }

    pub fn checkers(&self, color: Color) -> Vec<Square> {
        self.king(color).map(|king| self.attackers(king, !color)).unwrap_or_default()
    }

    pub fn is_in_check(&self, color: Color) -> bool {
        !self.checkers(color).is_empty()
    }

    /// Whether the man on `square` shields its own king from an attack.
    pub fn is_pinned(&self, square: Square) -> bool {
        let mut without = self.clone();
        without.set(square, None).is_some_and(|man| without.checkers(man.color).len() > self.checkers(man.color).len())
    }
}

impl Position {
    /// Whether the man on `step.from` moves that way, whatever then becomes of its king.
    pub fn can_reach(&self, Step { from, to }: Step) -> bool {
        let board = &self.board;
        let Some(man) = board.get(from).filter(|man| board.size.holds(to) && board.color_at(to) != Some(man.color))
        else {
            return false;
        };
        if man.role != Role::Pawn {
            return board.attacks(man, from, to)
                || board.is_empty(to) && man.role.gait().quiet_leaps.contains(&shape(from, to));
        }
        if board.attacks(man, from, to) {
            return !board.is_empty(to) || self.en_passant == Some(to);
        }
        let may_double = self.rules.pawns >= Pawns::DoubleStep && from.rank == self.rules.pawn_rank(man.color);
        let advance = (to.rank - from.rank) * forward(man.color);
        to.file == from.file
            && (advance == 1 || advance == 2 && may_double)
            && board.is_empty(to)
            && board.is_clear(from, to)
    }

    /// The enemy men that would attack the mover's king after this step.
    pub fn exposed_to(&self, step: Step) -> Vec<Square> {
        self.board_after(&Move::Ordinary { step, promotion: None }).checkers(self.turn)
    }

    pub fn is_legal_step(&self, step: Step) -> bool {
        self.board.color_at(step.from) == Some(self.turn) && self.can_reach(step) && self.exposed_to(step).is_empty()
    }

    /// The legal moves that make this step: several for a promotion, otherwise one or none.
    pub fn moves_along(&self, step: Step) -> Vec<Move> {
        if !self.is_legal_step(step) {
            return Vec::new();
        }
        if self.board.role_at(step.from) == Some(Role::Pawn) && step.to.rank == self.board.size.rank_for(!self.turn, 0)
        {
            return self.rules.promotions().map(|role| Move::Ordinary { step, promotion: Some(role) }).collect();
        }
        vec![Move::Ordinary { step, promotion: None }]
    }

    pub fn legal_steps(&self) -> impl Iterator<Item = Step> {
        let own = self.board.men_of(self.turn);
        let steps = own.flat_map(|(from, _)| self.board.size.squares().map(move |to| Step { from, to }));
        steps.filter(|step| self.is_legal_step(*step))
    }

    pub fn ordinary_moves(&self) -> Vec<Move> {
        self.legal_steps().flat_map(|step| self.moves_along(step)).collect()
    }
}
