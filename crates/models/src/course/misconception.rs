use castling_rules::chess::Rules;
use castling_rules::explain::Message;
use serde::{Deserialize, Serialize};

/// A wrong idea about castling. Stored progress and result codes count on this order: add only at the end.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Misconception {
    WrongLanding,
    KingReturn,
    RookReturn,
    OneRookEndsBoth,
    OnlyKingsPath,
    OutOfCheck,
    IgnoresCrossing,
    IgnoresLanding,
    PinnedCannotAttack,
    AttackedRook,
    AttackedRookPath,
    EarlierCheck,
    MixesNotation,
    MisreadsBoard,
    RookFirst,
    IllegalCastleIsFree,
    DiagramIsPosition,
    CannotBePrevented,
    CannotGiveCheck,
    AlwaysModern,
    HomeSquaresIn960,
    AlwaysAssumed,
}

use Misconception::*;

/// Each with its public id, and the lesson that mends it.
const TABLE: [(Misconception, &str, &str); 22] = [
    (WrongLanding, "wrong-landing", "how-to-castle"),
    (KingReturn, "king-return-restores", "rights"),
    (RookReturn, "rook-return-restores", "rights"),
    (OneRookEndsBoth, "one-rook-ends-both", "rights"),
    (OnlyKingsPath, "only-kings-path", "clear-path"),
    (OutOfCheck, "out-of-check-allowed", "out-of-check"),
    (IgnoresCrossing, "through-check-allowed", "through-check"),
    (IgnoresLanding, "into-check-allowed", "into-check"),
    (PinnedCannotAttack, "pinned-cannot-attack", "pinned-attackers"),
    (AttackedRook, "attacked-rook-forbids", "myths"),
    (AttackedRookPath, "attacked-rook-path-forbids", "myths"),
    (EarlierCheck, "earlier-check-forbids", "myths"),
    (MixesNotation, "mixes-notation", "notation"),
    (MisreadsBoard, "misreads-board", "through-check"),
    (RookFirst, "rook-first-allowed", "touch-move"),
    (IllegalCastleIsFree, "illegal-castle-binds-nothing", "touch-move"),
    (DiagramIsPosition, "diagram-is-position", "repetition"),
    (CannotBePrevented, "cannot-be-prevented", "strategy"),
    (CannotGiveCheck, "cannot-give-check", "famous-games"),
    (AlwaysModern, "always-modern", "history"),
    (HomeSquaresIn960, "home-squares-in-960", "variants"),
    (AlwaysAssumed, "always-assumed", "problems"),
];

impl Misconception {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|(each, ..)| *each)
    }

    pub fn id(self) -> &'static str {
        TABLE.get(self as usize).map_or("", |(_, id, _)| id)
    }

    pub fn topic(self) -> &'static str {
        TABLE.get(self as usize).map_or("", |(.., topic)| topic)
    }

    /// Whether what mends it is true under these rules.
    pub fn arises_under(self, rules: Rules) -> bool {
        match self {
            WrongLanding => rules.id == "standard",
            OnlyKingsPath => rules.uses_rooks() && !rules.shuffled,
            _ => true,
        }
    }

    /// For the pupil: what mends it.
    pub fn truth(self) -> Message {
        Message::new(format!("misconception-{}.truth", self.id()))
    }

    /// For the teacher: what the pupil seems to think.
    pub fn belief(self) -> Message {
        Message::new(format!("misconception-{}.belief", self.id()))
    }
}

/// A set, as one bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub struct Misconceptions(pub u32);

impl Misconceptions {
    pub fn has(self, one: Misconception) -> bool {
        self.0 >> one as u32 & 1 == 1
    }

    pub fn add(&mut self, one: Misconception) {
        self.0 |= 1 << one as u32;
    }

    pub fn remove(&mut self, one: Misconception) {
        self.0 &= !(1 << one as u32);
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Misconception> {
        Misconception::all().filter(move |one| self.has(*one))
    }

    /// As it is stored. Bits that this release does not know are dropped.
    pub fn from_hex(hex: &str) -> Option<Self> {
        Some(Self(u32::from_str_radix(hex, 16).ok().filter(|_| !hex.starts_with('+'))?).iter().collect())
    }
}

impl FromIterator<Misconception> for Misconceptions {
    fn from_iter<I: IntoIterator<Item = Misconception>>(items: I) -> Self {
        Self(items.into_iter().fold(0, |bits, one| bits | 1 << one as u32))
    }
}
