//! A verdict as it looks to a pupil with a misconception: some obstacles overlooked, some imagined.

use super::Question;
use crate::course::Misconception::{self, *};
use castling_rules::chess::{Game, Harmless, LossCause, Obstacle, Right, Special, Square, Verdict, Wing};

/// An answer to "what stops it?", in the order in which answers are offered.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Reason {
    NoRight,
    Blocked,
    InCheck,
    ThroughCheck,
    IntoCheck,
    RookAttacked,
    RookPathAttacked,
    EarlierCheck,
    /// Real under free castling, and imagined elsewhere.
    Attacks,
    Nothing,
}

impl Reason {
    pub const ALL: [Self; 10] = [
        Self::NoRight,
        Self::Blocked,
        Self::InCheck,
        Self::ThroughCheck,
        Self::IntoCheck,
        Self::RookAttacked,
        Self::RookPathAttacked,
        Self::EarlierCheck,
        Self::Attacks,
        Self::Nothing,
    ];

    pub fn of(obstacle: &Obstacle) -> Self {
        match obstacle {
            Obstacle::NoRight(_) => Self::NoRight,
            Obstacle::Blocked(_) => Self::Blocked,
            Obstacle::InCheck(_) => Self::InCheck,
            Obstacle::ThroughCheck(_) => Self::ThroughCheck,
            Obstacle::IntoCheck(_) => Self::IntoCheck,
            Obstacle::AttacksEnemy(_) => Self::Attacks,
        }
    }
}

/// Four answers to "what stops it?": a true one, the tempting ones, and others picked by `salt`.
pub fn why(game: &Game, special: Special, salt: usize) -> Option<Question> {
    let verdict = game.verdicts(game.plies(), game.end().turn).into_iter().find(|v| v.plan.special == special)?;
    let mut offered = vec![Reason::Nothing];
    let believed = Misconception::all().flat_map(|belief| objections(game, &verdict, Some(belief)));
    let others = (0..8).filter_map(|i| Reason::ALL.get((salt + i * 3) % 8).copied());
    for reason in verdict.obstacles.iter().map(Reason::of).chain(believed.map(|(reason, _)| reason)).chain(others) {
        if offered.len() < 4 && !offered.contains(&reason) {
            offered.push(reason);
        }
    }
    Some(Question::Why(special, Reason::ALL.into_iter().filter(|reason| offered.contains(reason)).collect()))
}

/// What the pupil takes to stand in the way, each with the enemy men held to blame. With no belief, the truth.
pub fn objections(game: &Game, verdict: &Verdict, belief: Option<Misconception>) -> Vec<(Reason, Vec<Square>)> {
    let real =
        verdict.obstacles.iter().filter(|obstacle| !belief.is_some_and(|b| overlooks(b, game, verdict, obstacle)));
    let blamed = |obstacle: &Obstacle| {
        let mut by = obstacle.threat().map(|attack| attack.by.clone()).unwrap_or_default();
        by.retain(|square| belief != Some(PinnedCannotAttack) || !verdict.pinned.contains(square));
        (Reason::of(obstacle), by)
    };
    let mut found: Vec<_> = real.map(blamed).collect();
    for harmless in &verdict.harmless {
        found.extend(match (belief, harmless) {
            (Some(AttackedRook), Harmless::RookAttacked(attack)) => Some((Reason::RookAttacked, attack.by.clone())),
            (Some(AttackedRookPath), Harmless::RookCrossesAttack(attack)) => {
                Some((Reason::RookPathAttacked, attack.by.clone()))
            }
            (Some(EarlierCheck), Harmless::EarlierCheck { .. }) => Some((Reason::EarlierCheck, Vec::new())),
            _ => None,
        });
    }
    found.extend(belief.and_then(|belief| imagined(belief, game, verdict)).map(|reason| (reason, Vec::new())));
    found
}

fn overlooks(belief: Misconception, game: &Game, verdict: &Verdict, obstacle: &Obstacle) -> bool {
    let special = verdict.plan.special;
    let looks_unmoved =
        game.end().board.king(verdict.plan.color) == Some(special.king.from) && special.rook().is_some();
    match (belief, obstacle) {
        (KingReturn, Obstacle::NoRight(loss)) => {
            looks_unmoved && matches!(loss.cause, LossCause::KingMoved | LossCause::Castled)
        }
        (RookReturn, Obstacle::NoRight(loss)) => {
            looks_unmoved && matches!(loss.cause, LossCause::RookMoved | LossCause::RookCaptured)
        }
        (OnlyKingsPath, Obstacle::Blocked(square)) => *square != special.king.to && !verdict.route.contains(square),
        (OutOfCheck, Obstacle::InCheck(_))
        | (IgnoresCrossing, Obstacle::ThroughCheck(_))
        | (IgnoresLanding, Obstacle::IntoCheck(_)) => true,
        (PinnedCannotAttack, _) => {
            obstacle.threat().is_some_and(|attack| attack.by.iter().all(|by| verdict.pinned.contains(by)))
        }
        _ => false,
    }
}

fn imagined(belief: Misconception, game: &Game, verdict: &Verdict) -> Option<Reason> {
    let (plan, rules) = (&verdict.plan, game.end().rules);
    let Right::Castle(wing) = plan.right else { return None };
    let other_wing = Right::Castle(wing.fold(Wing::Queenside, Wing::Kingside));
    match belief {
        _ if verdict.loss().is_some() => None,
        OneRookEndsBoth => game
            .loss(game.plies(), plan.color, other_wing)
            .filter(|loss| loss.cause == LossCause::RookMoved)
            .map(|_| Reason::NoRight),
        CannotGiveCheck => verdict.gives.map(|_| Reason::Attacks),
        HomeSquaresIn960 => {
            let is_usual = plan.special.king.from == rules.home(plan.color)
                && plan.special.partner_from == Some(rules.corner(plan.color, wing));
            (!is_usual).then_some(Reason::NoRight)
        }
        _ => None,
    }
}
