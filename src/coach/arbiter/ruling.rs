//! The state of the arbiter as one sentence and its article.

use super::{Arbiter, Code, Event, Grounds};
use crate::chess::{Move, Spelling, Square};
use crate::coach::phrases::{men, sentence};
use crate::coach::text::{self, Article};
use crate::coach::{Json, object};
use crate::notation::san;

#[derive(Clone, PartialEq, Debug)]
pub struct Ruling {
    /// SAN, with no check signs.
    pub allowed: Vec<String>,
    pub played: Option<String>,
    pub rule: String,
    pub text: String,
    pub penalty: Option<&'static str>,
    pub director_decides: bool,
}

impl Ruling {
    pub fn json(&self) -> Json {
        object! {
            "allowed": Json::list(self.allowed.iter().map(String::as_str)),
            "played": self.played.as_deref(),
            "rule": self.rule.as_str(),
            "text": self.text.as_str(),
            "penalty": self.penalty,
            "directorDecides": self.director_decides
        }
    }

    pub fn has_same_effect(&self, other: &Self) -> bool {
        self.allowed == other.allowed
            && self.played == other.played
            && self.penalty.is_some() == other.penalty.is_some()
    }
}

/// A clause, its article, and whether the sources leave the case in doubt.
struct Finding(String, Article, bool);

impl Arbiter {
    pub fn ruling(&self) -> Ruling {
        let Finding(mut clause, article, director_decides) = self.finding();
        if director_decides {
            clause = text::director_decides(clause);
        }
        let rules = self.position.rules;
        if rules.spelling != Spelling::Wings || rules.size != crate::chess::Size::ORTHODOX {
            clause = text::code_borrowed(clause);
        }
        let mut allowed: Vec<String> = Vec::new();
        for written in self.allowed().iter().map(|mv| san::bare(&self.position, mv)) {
            allowed.insert(allowed.partition_point(|other| *other < written), written);
        }
        let is_fide = self.code == Code::Fide;
        let is_punished = self.clock_pressed && (self.has_erred || self.two_hands && is_fide);
        Ruling {
            allowed,
            played: self.played.map(|mv| san::bare(&self.position, &mv)),
            rule: text::article(self.code, article),
            text: sentence(&clause),
            penalty: is_punished.then_some(if is_fide { text::FIDE_PENALTY } else { text::US_PENALTY }),
            director_decides,
        }
    }

    fn finding(&self) -> Finding {
        let (is_us, is_lenient) = (self.code != Code::Fide, self.code == Code::UscfVariation);
        let so = |lead: &str| text::so(lead, self.outcome());
        let Finding(mut grounds, mut article, mut in_doubt) = self.grounds();
        if self.down.is_some() {
            let is_special = self.allowed().iter().any(|mv| mv.special().is_some());
            let (lead, released) = if is_special {
                (text::KING_LET_GO, Article::CastleReleased)
            } else {
                (text::LET_GO, Article::Released)
            };
            (grounds, article, in_doubt) = (lead.into(), released, false);
        }
        match self.event {
            Event::Clock if self.has_erred => Finding(so(text::ILLEGAL_AND_CLOCK), Article::IllegalMove, is_us),
            _ if self.two_hands && (self.played.is_some() || matches!(self.event, Event::TwoHands | Event::Clock)) => {
                let (lead, article) = match (is_us, self.clock_pressed) {
                    (true, _) => (text::TWO_HANDS_US, Article::OneHand),
                    (false, true) => (text::TWO_HANDS_PUNISHED, Article::TwoHandsPenalty),
                    (false, false) => (text::TWO_HANDS_WARNED, Article::OneHand),
                };
                Finding(text::and(lead, self.outcome()), article, is_us || !self.clock_pressed || self.castled_late)
            }
            Event::Clock if self.played.is_none() => Finding(so(text::CLOCK_TOO_SOON), article, true),
            Event::KingCameLate if self.may_still_castle() => {
                Finding(text::KING_MAY_FOLLOW.into(), Article::RookFirst, true)
            }
            Event::KingCameLate => Finding(so(text::ROOK_LET_GO), Article::Released, is_lenient),
            _ if self.castled_late => Finding(so(text::KING_FOLLOWED), Article::RookFirst, true),
            Event::Made | Event::Clock => match self.played.as_ref().and_then(Move::special).and_then(|s| s.partner) {
                Some(_) => Finding(so(text::BOTH_LET_GO), Article::CastleReleased, false),
                None if is_lenient && self.may_still_castle() => Finding(so(text::LET_GO), Article::Released, true),
                None => Finding(so(text::LET_GO), Article::Released, false),
            },
            Event::Adjusted => Finding(so(text::ADJUSTED), Article::Adjust, is_us),
            Event::IllegalCastle(_) => {
                let is_rook_first =
                    matches!(self.duty.grounds, Grounds::RookThenKing { .. } | Grounds::StuckRookThenKing);
                Finding(
                    so(text::CASTLE_GOES_BACK),
                    if is_rook_first { article } else { Article::IllegalCastle },
                    in_doubt,
                )
            }
            Event::PutBack(_) => Finding(so(text::MAN_GOES_BACK), article, in_doubt),
            Event::Forbidden if self.down.is_none() => Finding(text::not_allowed(so(&grounds)), article, in_doubt),
            Event::Touched | Event::Begun | Event::Forbidden | Event::TwoHands => {
                Finding(so(&grounds), article, in_doubt)
            }
        }
    }

    fn may_still_castle(&self) -> bool {
        self.late_castles().next().is_some()
    }

    fn grounds(&self) -> Finding {
        let (is_us, is_lenient) = (self.code != Code::Fide, self.code == Code::UscfVariation);
        let man = |square: Square| men(&self.position.board, &[square]);
        let is_own = |square| self.position.board.color_at(square) == Some(self.position.turn);
        let can_castle = self.allowed().iter().any(|mv| mv.special().is_some());
        match self.duty.grounds {
            Grounds::Untouched => Finding(text::NOTHING_TOUCHED.into(), Article::TouchedEnemy, false),
            Grounds::Touched(square) if is_own(square) => {
                Finding(text::you_touched(man(square)), Article::Touched, false)
            }
            Grounds::Touched(square) => Finding(text::you_touched(man(square)), Article::TouchedEnemy, false),
            Grounds::Stuck(square) if is_own(square) => Finding(text::cannot_move(man(square)), Article::Stuck, false),
            Grounds::Stuck(square) => Finding(text::cannot_be_taken(man(square)), Article::Stuck, false),
            Grounds::RookOnly(square) => Finding(text::you_touched(man(square)), Article::RookOnly, false),
            Grounds::KingThenRook { legal: true, together } => {
                let lead = if together { text::BOTH_AT_ONCE } else { text::KING_THEN_ROOK };
                Finding(lead.into(), Article::KingThenRook, is_us && !together)
            }
            Grounds::KingThenRook { legal: false, together } => {
                let lead = if self.duty.bound.is_some() { text::CASTLE_IS_ILLEGAL } else { text::KING_IS_STUCK };
                Finding(lead.into(), Article::KingThenRookIllegal, !is_us && together)
            }
            Grounds::RookThenKing { legal, .. } => {
                Finding(text::ROOK_THEN_KING.into(), Article::RookFirst, is_lenient && legal)
            }
            Grounds::StuckRookThenKing => {
                Finding(text::STUCK_ROOK_THEN_KING.into(), Article::RookFirst, is_us || can_castle)
            }
        }
    }

    /// What stands, or what the player must now do.
    fn outcome(&self) -> String {
        let (position, allowed) = (&self.position, self.allowed());
        if let Some(mv) = &self.played {
            return text::stands(san::bare(position, mv));
        }
        let man = |square: Square| men(&position.board, &[square]);
        let is_special = |mv: &Move| mv.special().is_some();
        if self.down.is_some() {
            return match (allowed, allowed.first().and_then(Move::special)) {
                (_, None) => text::MUST_PROMOTE.into(),
                ([_], Some(special)) => {
                    special.partner_step().map(|step| text::must_place(man(step.from), step.to)).unwrap_or_default()
                }
                _ if position.rules.uses_rooks() => text::MUST_FOLLOW.into(),
                _ => text::PAWN_MAY_FOLLOW.into(),
            };
        }
        match self.duty.bound {
            None if allowed.is_empty() => text::NO_MOVE.into(),
            None if self.duty.lost_a_castle => text::FREE_BUT_NO_CASTLE.into(),
            None => text::FREE.into(),
            Some(_) if allowed.iter().all(is_special) && position.rules.uses_rooks() => text::MUST_CASTLE.into(),
            Some(bound) => match allowed {
                [only] if position.victim(only).is_some() => text::must_play(san::bare(position, only)),
                _ if position.board.color_at(bound) != Some(position.turn) => text::must_capture(man(bound)),
                _ if allowed.iter().any(is_special) && position.rules.uses_rooks() => {
                    text::must_move_or_castle(man(bound))
                }
                _ => text::must_move(man(bound)),
            },
        }
    }
}
