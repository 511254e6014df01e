use super::{Color, Piece, Role, Size, Square, Wing};

pub type Rules = &'static RuleSet;

/// A whole game as data. Squares are White's.
pub struct RuleSet {
    pub id: &'static str,
    pub size: Size,
    /// White's men behind the pawns, from the first rank up, with `.` for an empty square. Black mirrors them.
    pub array: &'static [&'static str],
    /// The letter of each man in FEN and in moves, strongest first.
    pub army: &'static [(char, Role)],
    /// `None`: a pawn may become any man but a king.
    pub only_promotion: Option<Role>,
    pub pawns: Pawns,
    pub king_home: Square,
    /// King and rooks may start on any files, so `king_home` fixes only the rank.
    pub shuffled: bool,
    pub special: SpecialMove,
    pub spelling: Spelling,
    /// The sources leave gaps, which we have filled.
    pub is_reconstruction: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Pawns {
    SingleStep,
    DoubleStep,
    EnPassant,
}

pub enum SpecialMove {
    /// King and rook move together to one of `landings`.
    Castle { landings: &'static [Landing], may_attack: bool },
    /// An unmoved king jumps alone, or after a pawn's step.
    Leap { leaps: &'static [Leap], with_pawn: bool, rook_first_by_custom: bool },
    /// Once a game, from any square and even in check, the king moves as a knight.
    KnightLeap,
    /// After a first step to the second rank, the king takes a rook's corner and the rook takes the king's home.
    Exchange,
}

/// The wing, and the files on which king and rook end.
pub struct Landing(pub Wing, pub char, pub char);

/// Where the king lands, and the routes of which one must be open, each as square names.
pub struct Leap(pub &'static str, pub &'static [&'static str]);

/// How the special move is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// `O-O` and `O-O-O`.
    Wings,
    /// `Kg1`, `Kb1/Re1`, `Kg1/h3`.
    Squares,
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

impl RuleSet {
    pub fn role(&self, letter: char) -> Option<Role> {
        self.army.iter().find(|(own, _)| *own == letter).map(|(_, role)| *role)
    }

    pub fn letter(&self, role: Role) -> char {
        self.army.iter().find(|(_, own)| *own == role).map_or('?', |(letter, _)| *letter)
    }

    pub fn piece(&self, letter: char) -> Option<Piece> {
        Some(self.role(letter.to_ascii_uppercase())?.of(Color::from_white(letter.is_ascii_uppercase())))
    }

    pub fn promotions(&self) -> impl Iterator<Item = Role> {
        let allowed =
            |role: &Role| self.only_promotion.map_or(!matches!(role, Role::King | Role::Pawn), |r| r == *role);
        self.army.iter().map(|(_, role)| *role).filter(allowed)
    }

    pub fn pawn_rank(&self, color: Color) -> i8 {
        self.size.rank_for(color, self.array.len() as i8)
    }

    pub fn home(&self, color: Color) -> Square {
        self.size.square_for(color, self.king_home)
    }

    pub fn corner(&self, color: Color, wing: Wing) -> Square {
        Square::new(wing.fold(self.size.files - 1, 0), self.size.rank_for(color, 0))
    }

    pub fn uses_rooks(&self) -> bool {
        matches!(self.special, SpecialMove::Castle { .. } | SpecialMove::Exchange)
    }

    /// Whether a king here has made the first of the two steps of the exchange.
    pub fn is_halfway(&self, color: Color, king: Square) -> bool {
        let home = self.home(color);
        matches!(self.special, SpecialMove::Exchange)
            && king.rank == self.size.rank_for(color, 1)
            && (king.file - home.file).abs() <= 1
    }

    /// Whether a king on this square can still have a right.
    pub fn may_hold_right(&self, color: Color, king: Square) -> bool {
        let home = self.home(color);
        king == home
            || self.shuffled && king.rank == home.rank
            || matches!(self.special, SpecialMove::KnightLeap)
            || self.is_halfway(color, king)
    }

    /// Whether an ordinary king move leaves the rights alone.
    pub fn forgives_king_move(&self, color: Color, from: Square, to: Square) -> bool {
        matches!(self.special, SpecialMove::KnightLeap) || from == self.home(color) && self.is_halfway(color, to)
    }
}
