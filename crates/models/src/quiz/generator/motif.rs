//! The ideas that a position can turn on, the moves that bring each about, and the judge's test that it came off.

use castling_rules::chess::{Game, Harmless, LossCause, Obstacle, Plan, Standing, Verdict, Wing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motif {
    Plain,
    Blocked,
    /// Only the square that the king does not cross is taken.
    RookPathBlocked,
    InCheck,
    ThroughCheck,
    IntoCheck,
    Pinned,
    RookAttacked,
    RookPathAttacked,
    KingReturned,
    RookReturned,
    OtherRookMoved,
    EarlierCheck,
    GivesCheck,
    /// The rook would give check, but an attack forbids the castle.
    WouldGiveCheck,
}

use Motif::*;

/// The verdict on one wing, for the side to move at the end of the game.
pub fn verdict(game: &Game, wing: Wing) -> Option<Verdict> {
    let position = game.end();
    let plan = position.plans(position.turn).into_iter().find(|plan| plan.special.wing == Some(wing))?;
    Some(game.judge(game.plies(), plan))
}

impl Motif {
    /// Whether the pupil needs the moves to answer.
    pub fn needs_history(self) -> bool {
        matches!(self, KingReturned | RookReturned | OtherRookMoved | EarlierCheck)
    }

    /// Whether the verdict shows this idea and no other.
    pub fn is_shown(self, game: &Game, verdict: &Verdict) -> bool {
        let position = game.end();
        let is_pinned = !verdict.pinned.is_empty();
        match (verdict.obstacles.as_slice(), verdict.harmless.as_slice()) {
            ([], []) if verdict.gives.is_some() => self == GivesCheck,
            ([], []) => matches!(self, Plain | OtherRookMoved),
            ([], [Harmless::RookAttacked(_)]) => self == RookAttacked,
            ([], [Harmless::RookCrossesAttack(_)]) => self == RookPathAttacked,
            ([], [Harmless::EarlierCheck { .. }]) => self == EarlierCheck,
            ([Obstacle::Blocked(_)], []) => matches!(self, Blocked | RookPathBlocked),
            ([Obstacle::InCheck(_)], []) => self == InCheck && !is_pinned,
            ([Obstacle::ThroughCheck(_) | Obstacle::IntoCheck(_)], []) if is_pinned => self == Pinned,
            ([Obstacle::ThroughCheck(_)], []) => matches!(self, ThroughCheck | WouldGiveCheck),
            ([Obstacle::IntoCheck(_)], []) => matches!(self, IntoCheck | WouldGiveCheck),
            // A lost right is listed alone, so the judge is asked again as if it were held.
            ([Obstacle::NoRight(loss)], []) => {
                self == if loss.cause == LossCause::KingMoved { KingReturned } else { RookReturned }
                    && position.allows(&Plan { standing: Standing::Held, ..verdict.plan.clone() })
            }
            _ => false,
        }
    }

    /// Each script is `first moves|the castler's errands|the opponent's errands|lines to keep open`, written for a
    /// White castler. The first moves alternate; errands are mixed with other moves, and each side ends on its last.
    pub fn scripts(self, wing: Wing) -> &'static [&'static str] {
        match (self, wing) {
            (Plain | Blocked | RookPathBlocked, _) => &[
                "",
                "",
                "e2e4 e7e5 g1f3 b8c6",
                "e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4",
                "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3",
                "d2d4 d7d5 c2c4 e7e6 c4d5 e6d5",
                "e2e4 c7c6 d2d4 d7d5 e4d5 c6d5",
            ],
            (InCheck, _) => &["||f8b4|b4e1", "||f8b4|b4e1", "||d8a5|a5e1", "||d8h4|h4e1", "||f8e7 e7h4|h4e1"],
            (ThroughCheck, Wing::Kingside) => &[
                "||c8a6|a6f1",
                "||c8e6 e6c4|c4f1",
                "||c8d7 d7b5|b5f1",
                "||d8b6 b6a6|a6f1",
                "e2e4 e7e5 f2f4 d7d6 f4e5 d6e5||d8f6|f6f1",
            ],
            (ThroughCheck, Wing::Queenside) => {
                &["||c8g4|g4d1", "||c8g4 g4h5|h5d1", "e2e4 e7e5 d2d4 d7d6 d4e5 d6e5 d1e2||d8d6|d6d1"]
            }
            (IntoCheck, Wing::Kingside) => &["||f8c5|c5g1", "||d8b6|b6g1", "||f8c5 c5b6|b6g1"],
            (IntoCheck, Wing::Queenside) => {
                &["||f8h6|h6c1", "||d8g5|g5c1", "||f8e7 e7g5|g5c1", "e2e4 c7c5 c2c3 d7d6 d2d4 c5d4 c3d4||d8c7|c7c1"]
            }
            (Pinned, Wing::Kingside) => {
                &[PINNED_KNIGHT, PINNED_BISHOP, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 d7d6||c8d7 c6e7 d7b5|b5f1 b5e8"]
            }
            (Pinned, Wing::Queenside) => &[PINNED_KNIGHT, PINNED_BISHOP],
            (RookAttacked, Wing::Kingside) => &["||c8b7|b7h1", "||c8d7 d7c6|c6h1", "||c8e6 e6d5|d5h1"],
            (RookAttacked, Wing::Queenside) => &["||f8g7|g7a1", "||f8e7 e7f6|f6a1", "||d8f6|f6a1"],
            (RookPathAttacked, _) => &["||c8f5|f5b1", "||c8f5 f5g6|g6b1"],
            (KingReturned, _) => &[
                "|e1f1 f1e1",
                "|e1e2 e2e1",
                "|e1d2 d2e1",
                "d2d4 e7e6 e2e4 f8b4 e1e2 b4e7 e2e1",
                "e2e4 e7e5 f2f4 e5f4 f1c4 d8h4 e1f1 d7d6 g1f3 h4h6|f1e1",
            ],
            (RookReturned, Wing::Kingside) => &[
                "|h1g1 g1h1",
                "|h1f1 f1h1",
                "|h2h3 h1h2 h2h1",
                "h2h4 b7b6 a2a4 c8b7 a1a3 g8f6 a3h3 e7e6 g2g3 b7h1 h3h1",
            ],
            (RookReturned, Wing::Queenside) => &[
                "|a1b1 b1a1",
                "|a1c1 c1a1",
                "|a2a3 a1a2 a2a1",
                "a2a4 g7g6 h2h4 f8g7 h1h3 e7e6 h3a3 g8e7 b2b3 g7a1 a3a1",
            ],
            (OtherRookMoved, Wing::Kingside) => &["|a1b1", "|a1c1", "|a1b1 b1a1"],
            (OtherRookMoved, Wing::Queenside) => &["|h1g1", "|h1f1", "|h1g1 g1h1"],
            (EarlierCheck, _) => &[
                "d2d4 e7e6 c2c4 f8b4 c1d2 b4e7",
                "d2d4 g8f6 c2c4 e7e6 g1f3 f8b4 b1d2",
                "e2e4 e7e6 d2d4 f8b4 c2c3 b4e7",
                "e2e4 d7d5 e4d5 d8d5 b1c3 d5e5 f1e2",
                "d2d4 c7c6 c1f4 d8a5 b1c3",
            ],
            (GivesCheck, Wing::Kingside) => &["e2e4 e7e5 f2f4 f7f5 f4e5 f5e4||e8f7|f1f7"],
            (GivesCheck, Wing::Queenside) => {
                &["d2d4 d7d6 e2e4 e7e5 d4e5 d6e5 d1d8 e8d8|||d1d8", "d2d4 d7d6 c2c4 e7e5 d4e5 d6e5 d1d8 e8d8|||d1d8"]
            }
            (WouldGiveCheck, Wing::Kingside) => &["e2e4 e7e5 f2f4 f7f5 f4e5 f5e4||e8f7 f8c5|f1f7 c5g1"],
            (WouldGiveCheck, Wing::Queenside) => &["d2d4 d7d6 e2e4 e7e5 d4e5 d6e5 d1d8 e8d8||c8g4|d1d8 g4d1"],
        }
    }
}

// In a King's Gambit the queen checks on the open file, and the man that steps between is pinned.
const PINNED_KNIGHT: &str = "e2e4 e7e5 f2f4 e5f4 g1f3 d7d5 e4d5 g8f6 d2d4 f6d5|d1e2|d5e3|e1e8";
const PINNED_BISHOP: &str = "e2e4 e7e5 f2f4 e5f4 g1f3 d7d5 e4d5 f8c5|d1e2|c5e3|e1e8 e3c1 e3g1";
