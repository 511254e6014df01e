//! Every rule set, each as a parent and a few differences. docs/rule-sets.md gives the sources.

use super::Role::*;
use super::Wing::{Kingside, Queenside};
use super::rule_set::{Landing, Leap, Pawns, RuleSet, Rules, SpecialMove, Spelling};
use super::{Size, Square};

/// Undated rule sets first, then the rest by date.
pub static ALL: &[Rules] = &[
    &KNIGHT_LEAP,
    &NORTH_AFRICAN,
    &MEDIEVAL,
    &TWO_SQUARE_LEAP,
    &LOMBARDY,
    &LUCENA,
    &KING_AND_PAWN,
    &FREE,
    &STANDARD,
    &CHESS960,
    &CAPABLANCA,
    &APOTHECARY_CLASSIC,
    &APOTHECARY_MODERN,
];

pub fn by_id(id: &str) -> Option<Rules> {
    ALL.iter().copied().find(|rules| rules.id == id)
}

const fn castle(landings: &'static [Landing]) -> SpecialMove {
    SpecialMove::Castle { landings, may_attack: true }
}

const fn leap(leaps: &'static [Leap]) -> SpecialMove {
    SpecialMove::Leap { leaps, with_pawn: false, rook_first_by_custom: false }
}

const MODERN: RuleSet = RuleSet {
    id: "standard",
    size: Size::ORTHODOX,
    array: &["RNBQKBNR"],
    army: &[('K', King), ('Q', Queen), ('R', Rook), ('B', Bishop), ('N', Knight), ('P', Pawn)],
    only_promotion: None,
    pawns: Pawns::EnPassant,
    king_home: Square::new(4, 0),
    shuffled: false,
    special: castle(&[Landing(Kingside, 'g', 'f'), Landing(Queenside, 'c', 'd')]),
    spelling: Spelling::Wings,
    is_reconstruction: false,
};

pub static STANDARD: RuleSet = MODERN;

pub static CHESS960: RuleSet = RuleSet { id: "chess960", shuffled: true, ..MODERN };

pub static CAPABLANCA: RuleSet = RuleSet {
    id: "capablanca",
    size: Size { files: 10, ranks: 8 },
    array: &["RNABQKBCNR"],
    army: &[
        ('K', King),
        ('Q', Queen),
        ('C', Chancellor),
        ('A', Archbishop),
        ('R', Rook),
        ('B', Bishop),
        ('N', Knight),
        ('P', Pawn),
    ],
    king_home: Square::new(5, 0),
    special: castle(&[Landing(Kingside, 'i', 'h'), Landing(Queenside, 'c', 'd')]),
    ..MODERN
};

const APOTHECARY: RuleSet = RuleSet {
    size: Size { files: 10, ranks: 10 },
    king_home: Square::new(5, 1),
    special: castle(&[
        Landing(Kingside, 'i', 'h'),
        Landing(Kingside, 'h', 'g'),
        Landing(Kingside, 'h', 'f'),
        Landing(Queenside, 'd', 'e'),
        Landing(Queenside, 'd', 'f'),
        Landing(Queenside, 'c', 'd'),
    ]),
    spelling: Spelling::Squares,
    is_reconstruction: true,
    ..MODERN
};

pub static APOTHECARY_CLASSIC: RuleSet = RuleSet {
    id: "apothecary-classic",
    array: &["R........R", ".NBACKQBN."],
    army: &[
        ('K', King),
        ('Q', Queen),
        ('C', Chancellor),
        ('A', Archbishop),
        ('R', Rook),
        ('B', Bishop),
        ('N', ClassicKnight),
        ('E', Elephant),
        ('M', Mameluk),
        ('P', Pawn),
    ],
    ..APOTHECARY
};

pub static APOTHECARY_MODERN: RuleSet = RuleSet {
    id: "apothecary-modern",
    array: &["R........R", ".GNBQKBND."],
    army: &[
        ('K', King),
        ('Q', Queen),
        ('D', Dragon),
        ('G', Griffin),
        ('R', Rook),
        ('B', Bishop),
        ('N', ModernKnight),
        ('C', Champion),
        ('W', Wizard),
        ('P', Pawn),
    ],
    ..APOTHECARY
};

const C1: Leap = Leap("c1", &["d1"]);
const G1: Leap = Leap("g1", &["f1"]);
const E3: Leap = Leap("e3", &["e2"]);
const C3: Leap = Leap("c3", &["d2"]);
const G3: Leap = Leap("g3", &["f2"]);
const C2: Leap = Leap("c2", &["d1", "d2"]);
const G2: Leap = Leap("g2", &["f1", "f2"]);
const D3: Leap = Leap("d3", &["d2", "e2"]);
const F3: Leap = Leap("f3", &["e2", "f2"]);
const B1: Leap = Leap("b1", &["d1 c1"]);
const H1: Leap = Leap("h1", &["f1 g1"]);
const A2: Leap = Leap("a2", &["d1 c1 b1", "d1 c1 b2", "d1 c2 b2", "d2 c2 b2"]);

const SIX_LEAPS: &[Leap] = &[G1, F3, E3, D3, C2, C1];
const NINE_LEAPS: &[Leap] = &[G1, G2, G3, F3, E3, D3, C3, C2, C1];

const OLD: RuleSet = RuleSet {
    army: &[('K', King), ('Q', Fers), ('R', Rook), ('B', Alfil), ('N', Knight), ('P', Pawn)],
    only_promotion: Some(Fers),
    pawns: Pawns::DoubleStep,
    spelling: Spelling::Squares,
    is_reconstruction: true,
    ..MODERN
};

pub static KNIGHT_LEAP: RuleSet =
    RuleSet { id: "knight-leap", pawns: Pawns::SingleStep, special: SpecialMove::KnightLeap, ..OLD };

pub static TWO_SQUARE_LEAP: RuleSet = RuleSet { id: "two-square-leap", special: leap(NINE_LEAPS), ..OLD };

pub static MEDIEVAL: RuleSet = RuleSet { id: "medieval", pawns: Pawns::EnPassant, special: leap(SIX_LEAPS), ..OLD };

pub static LOMBARDY: RuleSet = RuleSet { id: "lombardy", special: leap(&[G1, H1, F3, E3, D3, C2, C1, B1, A2]), ..OLD };

pub static NORTH_AFRICAN: RuleSet =
    RuleSet { id: "north-african", pawns: Pawns::SingleStep, special: SpecialMove::Exchange, ..OLD };

pub static KING_AND_PAWN: RuleSet = RuleSet {
    id: "king-and-pawn",
    special: SpecialMove::Leap { leaps: SIX_LEAPS, with_pawn: true, rook_first_by_custom: false },
    ..OLD
};

pub static LUCENA: RuleSet = RuleSet {
    id: "lucena",
    special: SpecialMove::Leap { leaps: NINE_LEAPS, with_pawn: false, rook_first_by_custom: true },
    spelling: Spelling::Squares,
    is_reconstruction: true,
    ..MODERN
};

pub static FREE: RuleSet = RuleSet {
    id: "free",
    pawns: Pawns::DoubleStep,
    special: SpecialMove::Castle {
        landings: &[
            Landing(Kingside, 'h', 'g'),
            Landing(Kingside, 'h', 'f'),
            Landing(Kingside, 'h', 'e'),
            Landing(Kingside, 'g', 'f'),
            Landing(Kingside, 'g', 'e'),
            Landing(Kingside, 'f', 'e'),
            Landing(Queenside, 'd', 'e'),
            Landing(Queenside, 'c', 'd'),
            Landing(Queenside, 'c', 'e'),
            Landing(Queenside, 'b', 'c'),
            Landing(Queenside, 'b', 'd'),
            Landing(Queenside, 'b', 'e'),
            Landing(Queenside, 'a', 'b'),
            Landing(Queenside, 'a', 'c'),
            Landing(Queenside, 'a', 'd'),
            Landing(Queenside, 'a', 'e'),
        ],
        may_attack: false,
    },
    spelling: Spelling::Squares,
    ..MODERN
};
