//! The state of the arbiter in words: what happened, what follows from it, and the article.

use super::facts::men;
use super::{Message, Passage, message};
use crate::chess::arbiter::{Arbiter, Code, Effect, Grounds};
use crate::chess::{Ending, Move, Role, Size, Spelling, Square};
use crate::notation::san;
use serde::Serialize;

#[derive(Clone, PartialEq, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ruling {
    /// SAN, with no check signs.
    pub allowed: Vec<String>,
    pub played: Option<String>,
    pub rule: Passage,
    pub text: Passage,
    pub penalty: Option<Passage>,
    pub director_decides: bool,
    /// After a completed illegal move, whether it stays on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stands: Option<bool>,
}

impl Ruling {
    pub fn of(arbiter: &Arbiter) -> Self {
        let Finding(told, article, director_decides) = finding(arbiter);
        let (position, rules) = (&arbiter.position, arbiter.position.rules);
        let is_borrowed = rules.spelling != Spelling::Wings || rules.size != Size::ORTHODOX;
        let mut allowed: Vec<_> = arbiter.allowed().iter().map(|mv| san::bare(position, mv)).collect();
        allowed.sort_unstable();
        let penalty = if arbiter.code == Code::Fide { message!("penalty-fide") } else { message!("penalty-us") };
        let doubt = if arbiter.code == Code::Fide { message!("arbiter-decides") } else { message!("director-decides") };
        Self {
            allowed,
            played: arbiter.played.map(|mv| san::bare(position, &mv)),
            rule: article.cited_under(arbiter.code).into(),
            text: told.then(director_decides.then_some(doubt)).then(is_borrowed.then(|| message!("code-borrowed"))),
            penalty: arbiter.is_punished().then(|| penalty.into()),
            director_decides,
            stands: (arbiter.clock_pressed && arbiter.has_erred).then_some(false),
        }
    }

    pub fn has_same_effect(&self, other: &Self) -> bool {
        self.allowed == other.allowed
            && self.played == other.played
            && self.penalty.is_some() == other.penalty.is_some()
    }
}

/// An article of FIDE's Laws, and its match in the US rules.
#[derive(Clone, Copy)]
pub(super) struct Article(pub &'static str, pub Us);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Us {
    Rule(&'static str),
    Unconfirmed(&'static str),
    NoneFound,
}

impl Article {
    const ADJUST: Self = Self("4.2.1", Us::Unconfirmed("10A"));
    const TOUCHED: Self = Self("4.3.1", Us::Rule("10B"));
    const TOUCHED_ENEMY: Self = Self("4.3", Us::Rule("10B"));
    const STUCK: Self = Self("4.5", Us::Rule("10B"));
    const ROOK_ONLY: Self = Self("4.3.1", Us::Rule("10I2"));
    const ROOK_FIRST: Self = Self("4.4.2", Us::Rule("10I2"));
    const KING_THEN_ROOK: Self = Self("4.4.1", Us::Rule("10I1"));
    const KING_THEN_ROOK_ILLEGAL: Self = Self("4.4.3", Us::Rule("10I1"));
    const RELEASED: Self = Self("4.7", Us::Rule("9A"));
    const CASTLE_RELEASED: Self = Self("4.7.2", Us::Rule("9C"));
    const ILLEGAL_CASTLE: Self = Self("4.7.2", Us::Rule("10I1"));
    const ONE_HAND: Self = Self("4.1", Us::NoneFound);
    const MATE: Self = Self("5.1.1", Us::NoneFound);
    const STALEMATE: Self = Self("5.2.1", Us::NoneFound);
    const PAWN_LEFT: Self = Self("7.5.2", Us::NoneFound);
    const NO_MOVE: Self = Self("7.5.3", Us::NoneFound);
    const TWO_HANDS_PENALTY: Self = Self("7.5.4", Us::NoneFound);
    const ILLEGAL_MOVE: Self = Self("7.5.1, 7.5.5", Us::Unconfirmed("11D"));

    pub(super) fn number_under(self, code: Code) -> &'static str {
        match (code, self) {
            (Code::Fide, Self(number, _)) | (_, Self(_, Us::Rule(number) | Us::Unconfirmed(number))) => number,
            (_, Self(_, Us::NoneFound)) => "",
        }
    }

    pub(super) fn cited_under(self, code: Code) -> Message {
        match (code, self) {
            (Code::Fide, Self(number, _)) => message!("article-fide", number),
            (Code::UscfVariation, Self(_, Us::Rule(number @ "10I2"))) => message!("article-us-variation", number),
            (_, Self(_, Us::Rule(number))) => message!("article-us", number),
            (_, Self(_, Us::Unconfirmed(number))) => message!("article-us-unconfirmed", number),
            (_, Self(_, Us::NoneFound)) => message!("article-us-none"),
        }
    }
}

/// What is said, its article, and whether the sources leave the case in doubt.
struct Finding(Passage, Article, bool);

pub(super) fn article(arbiter: &Arbiter) -> Article {
    finding(arbiter).1
}

fn finding(arbiter: &Arbiter) -> Finding {
    let Arbiter { code, effect, played, two_hands, clock_pressed, castled_late, has_erred, .. } = *arbiter;
    let (is_us, is_lenient) = (code != Code::Fide, code == Code::UscfVariation);
    let may_still_castle = arbiter.late_castles().next().is_some();
    let (grounds, article, in_doubt) = grounds(arbiter);
    let (lead, article, in_doubt) = match effect {
        Effect::Clock if has_erred => (message!("ruling-illegal-and-clock"), Article::ILLEGAL_MOVE, is_us),
        _ if arbiter.left_pawn => (message!("ruling-pawn-left"), Article::PAWN_LEFT, false),
        _ if two_hands && arbiter.ending() == Some(Ending::Stalemate) && !castled_late => {
            (message!("ruling-two-hands-stalemate"), Article::STALEMATE, false)
        }
        _ if two_hands && arbiter.ending().is_some() && !castled_late => {
            (message!("ruling-two-hands-mate"), Article::MATE, false)
        }
        _ if two_hands && (played.is_some() || matches!(effect, Effect::TwoHands | Effect::Clock)) => {
            let (lead, article) = match (is_us, clock_pressed) {
                (true, _) => (message!("ruling-two-hands-us"), Article::ONE_HAND),
                (false, true) => (message!("ruling-two-hands-punished"), Article::TWO_HANDS_PENALTY),
                (false, false) => (message!("ruling-two-hands-warned"), Article::ONE_HAND),
            };
            let told = lead.then(outcome(arbiter).attribute("besides"));
            return Finding(told, article, is_us || !clock_pressed || castled_late);
        }
        Effect::Clock if arbiter.has_not_moved() && !is_us => {
            let told = message!("ruling-clock-without-move").then(outcome(arbiter).attribute("besides"));
            return Finding(told, Article::NO_MOVE, false);
        }
        Effect::Clock if played.is_none() => (message!("ruling-clock-too-soon"), article, true),
        Effect::Made | Effect::KingCameLate if may_still_castle => {
            return Finding(message!("ruling-king-may-follow").into(), Article::ROOK_FIRST, true);
        }
        Effect::KingCameLate => (message!("ruling-rook-let-go"), Article::RELEASED, is_lenient),
        _ if castled_late => (message!("ruling-king-followed"), Article::ROOK_FIRST, true),
        Effect::Made | Effect::Clock => match played.as_ref().and_then(Move::special).and_then(|mv| mv.partner) {
            Some(_) => (message!("ruling-both-let-go"), Article::CASTLE_RELEASED, false),
            None => (message!("ruling-let-go"), Article::RELEASED, false),
        },
        Effect::Adjusted => (message!("ruling-adjusted"), Article::ADJUST, is_us),
        Effect::IllegalCastle(_) => {
            let is_rook_first =
                matches!(arbiter.duty.grounds, Grounds::RookThenKing { .. } | Grounds::StuckRookThenKing);
            let article = if is_rook_first { article } else { Article::ILLEGAL_CASTLE };
            (message!("ruling-castle-goes-back"), article, in_doubt)
        }
        Effect::PutBack(_) => (message!("ruling-man-goes-back"), article, in_doubt),
        Effect::Forbidden if arbiter.down.is_none() => {
            return Finding(message!("ruling-not-that-move").then(grounds).then(outcome(arbiter)), article, in_doubt);
        }
        Effect::Touched | Effect::Begun | Effect::Forbidden | Effect::TwoHands => (grounds, article, in_doubt),
    };
    Finding(lead.then(outcome(arbiter)), article, in_doubt)
}

/// Why the player's duty is what it is.
fn grounds(arbiter: &Arbiter) -> (Message, Article, bool) {
    let (is_us, is_lenient) = (arbiter.code != Code::Fide, arbiter.code == Code::UscfVariation);
    let board = &arbiter.position.board;
    let man = |square: Square| men(board, &[square]);
    let is_own = |square| board.color_at(square) == Some(arbiter.position.turn);
    let can_castle = arbiter.allowed().iter().any(|mv| mv.special().is_some());
    let touched = |square, article| (message!("ruling-touched", man = man(square)), article, false);
    match arbiter.duty.grounds {
        _ if arbiter.down.is_some_and(|step| board.role_at(step.from) == Some(Role::Rook)) => {
            (message!("ruling-rook-put-down"), Article::CASTLE_RELEASED, false)
        }
        _ if arbiter.down.is_some() && can_castle => (message!("ruling-king-let-go"), Article::CASTLE_RELEASED, false),
        _ if arbiter.down.is_some() => (message!("ruling-let-go"), Article::RELEASED, false),
        Grounds::Untouched => (message!("ruling-nothing-touched"), Article::TOUCHED_ENEMY, false),
        Grounds::Touched(square) if is_own(square) => touched(square, Article::TOUCHED),
        Grounds::Touched(square) => touched(square, Article::TOUCHED_ENEMY),
        Grounds::RookOnly(square) => touched(square, Article::ROOK_ONLY),
        Grounds::Either([one, other]) => (message!("ruling-two-at-once", one, other), Article::TOUCHED_ENEMY, true),
        Grounds::Stuck(square) if is_own(square) => {
            (message!("ruling-cannot-move", man = man(square)), Article::STUCK, false)
        }
        Grounds::Stuck(square) => (message!("ruling-cannot-be-taken", man = man(square)), Article::STUCK, false),
        Grounds::KingThenRook { legal: true, together } => {
            let lead = if together { message!("ruling-both-at-once") } else { message!("ruling-king-then-rook") };
            (lead, Article::KING_THEN_ROOK, is_us && !together)
        }
        Grounds::KingThenRook { legal: false, together } => {
            let is_bound = arbiter.duty.bound.is_some();
            let lead = if is_bound { message!("ruling-castle-illegal") } else { message!("ruling-king-stuck") };
            (lead, Article::KING_THEN_ROOK_ILLEGAL, !is_us && together)
        }
        Grounds::RookThenKing { legal, .. } => {
            (message!("ruling-rook-then-king"), Article::ROOK_FIRST, is_lenient && legal)
        }
        Grounds::StuckRookThenKing => (message!("ruling-stuck-rook-first"), Article::ROOK_FIRST, is_us || can_castle),
    }
}

/// What stands, or what the player must now do. Each entry has a form `besides`, for where nothing leads up to it.
pub(super) fn outcome(arbiter: &Arbiter) -> Message {
    let (position, allowed) = (&arbiter.position, arbiter.allowed());
    if let Some(mv) = &arbiter.played {
        return message!("outcome-stands", san = san::bare(position, mv));
    }
    let man = |square: Square| men(&position.board, &[square]);
    let is_special = |mv: &Move| mv.special().is_some();
    let uses_rooks = position.rules.uses_rooks();
    if let Some(down) = arbiter.down {
        return match (allowed.len(), allowed.first().and_then(Move::special).map(|mv| mv.step_after(down))) {
            (_, None) => message!("outcome-must-promote"),
            (1, Some(Some(step))) => message!("outcome-must-place", man = man(step.from), square = step.to),
            _ if uses_rooks => message!("outcome-rook-must-follow"),
            _ => message!("outcome-pawn-may-follow"),
        };
    }
    let Some(bound) = arbiter.duty.bound else {
        return match allowed {
            [] => message!("outcome-no-move"),
            _ if matches!(arbiter.duty.grounds, Grounds::Either(_)) => message!("outcome-must-choose"),
            _ if arbiter.duty.lost_a_castle => message!("outcome-free-but-no-castle"),
            _ => message!("outcome-free"),
        };
    };
    let man = man(bound);
    match allowed {
        _ if uses_rooks && allowed.iter().all(is_special) => message!("outcome-must-castle"),
        [only] if position.victim(only).is_some() => message!("outcome-must-play", san = san::bare(position, only)),
        _ if position.board.color_at(bound) != Some(position.turn) => message!("outcome-must-capture", man),
        _ if uses_rooks && allowed.iter().any(is_special) => message!("outcome-must-move-or-castle", man),
        _ => message!("outcome-must-move", man),
    }
}
