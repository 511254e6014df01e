//! The arbiter's watch over the move in hand.

use castling_rules::chess::arbiter::{Act, Arbiter, Code};
use castling_rules::chess::{Color, Move, Position, Special, Square, Step, Wing, meanings};
use castling_rules::explain::Ruling;

#[derive(Clone, Default)]
pub struct TouchMove {
    /// `None`: touch-move is off.
    code: Option<Code>,
    /// Once its move is made it stays until the opponent acts, since the clock or the king may still follow.
    arbiter: Option<Arbiter>,
    is_adjusting: bool,
}

/// The panel's part for touch-move.
#[derive(Clone, PartialEq)]
pub struct Rulings {
    /// Empty while the codes agree. Otherwise every other code, with its ruling if that differs.
    pub elsewhere: Vec<(Code, Option<Ruling>)>,
    pub is_adjusting: bool,
    pub two_hands: bool,
    /// The king, with each rook that it might castle with.
    pub pairs: Vec<(Square, Square)>,
}

impl TouchMove {
    pub fn under(code: Option<Code>) -> Self {
        Self { code, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.code.is_some()
    }

    pub fn is_adjusting(&self) -> bool {
        self.is_adjusting
    }

    pub fn arbiter(&self) -> Option<&Arbiter> {
        self.arbiter.as_ref()
    }

    pub fn clear(&mut self) {
        *self = Self::under(self.code);
    }

    pub fn toggle_adjusting(&mut self) {
        self.is_adjusting = !self.is_adjusting;
    }

    pub fn keep(&mut self, arbiter: Arbiter) {
        (self.arbiter, self.is_adjusting) = (Some(arbiter), false);
    }

    /// The arbiter of a move that is begun and not yet made.
    pub fn in_progress(&self) -> Option<&Arbiter> {
        self.arbiter().filter(|arbiter| arbiter.played.is_none())
    }

    /// The first half of the move in hand.
    pub fn down(&self) -> Option<Step> {
        self.in_progress()?.down
    }

    pub fn bound(&self) -> Option<Square> {
        self.in_progress()?.bound()
    }

    /// Whether what has been touched rules out a special move of the side to move.
    pub fn bars(&self, special: Special) -> bool {
        self.in_progress().is_some_and(|arbiter| !arbiter.allowed().contains(&Move::Special(special)))
    }

    /// Whether the step goes on with a castle that is begun.
    pub fn is_part_of_castle(&self, step: Step) -> bool {
        self.in_progress().is_some_and(|it| it.finished_by(step).or(it.castle_led_by_rook(step)).is_some())
    }

    /// Whether the king may still make a castle of the rook's move on this wing.
    pub fn may_follow_on(&self, side: Color, wing: Option<Wing>) -> bool {
        self.arbiter().is_some_and(|it| it.position.turn == side && it.late_castles().any(|late| late.wing == wing))
    }

    /// The king that may still try to follow its rook.
    pub fn late_king(&self) -> Option<Square> {
        let arbiter = self.arbiter().filter(|arbiter| arbiter.king_may_come_late())?;
        arbiter.position.board.king(arbiter.position.turn)
    }

    /// The act for a man put down on a square. `None` where the player must first say which move is meant.
    pub fn act_for(&self, position: &Position, step: Step) -> Option<Act> {
        if self.down().is_some() || self.is_adjusting || self.is_part_of_castle(step) {
            return Some(Act::Place(step));
        }
        let meant = meanings(position, step);
        let needs_choice = |mv: &Move| {
            let is_promotion = matches!(mv, Move::Ordinary { promotion: Some(_), .. });
            is_promotion || meant.len() > 1 && !position.rules.shuffled
        };
        match meant.as_slice() {
            // Said outright, so that a rook's move is never taken for the end of a castle that has just gone back.
            [only @ Move::Ordinary { .. }] if position.victim(only).is_none() => Some(Act::Begin(*only)),
            _ => (!meant.iter().any(needs_choice)).then_some(Act::Place(step)),
        }
    }

    /// The arbiter who is to rule on an act, and the act as that arbiter sees it.
    pub fn hearing(&self, position: &Position, act: Act) -> Option<(Arbiter, Act)> {
        let (act, continues) = match act {
            Act::Touch(from) | Act::Place(Step { from, .. }) if self.is_adjusting => (Act::Adjust(from), false),
            Act::Touch(from) | Act::Place(Step { from, .. }) => (act, self.late_king() == Some(from)),
            Act::TwoHands => (act, self.arbiter().is_some_and(Arbiter::may_add_two_hands)),
            _ => (act, act == Act::Clock),
        };
        let (code, kept) = (self.code?, self.arbiter().filter(|arbiter| continues || arbiter.played.is_none()));
        Some((kept.cloned().unwrap_or_else(|| Arbiter::new(position.clone(), code)), act))
    }

    pub fn rulings(&self, position: &Position) -> Option<Rulings> {
        self.is_on().then_some(())?;
        let mut elsewhere = Vec::new();
        if let Some(arbiter) = self.arbiter() {
            let ruling = Ruling::of(arbiter);
            let differing = |code| Some(Ruling::of(&arbiter.under(code))).filter(|it| !it.has_same_effect(&ruling));
            elsewhere
                .extend(Code::ALL.iter().filter(|code| **code != arbiter.code).map(|&code| (code, differing(code))));
            if elsewhere.iter().all(|(_, other)| other.is_none()) {
                elsewhere.clear();
            }
        }
        let mut pairs: Vec<_> = (position.plans(position.turn).iter())
            .filter_map(|plan| Some((plan.special.king.from, plan.special.rook()?.from)))
            .filter(|(king, _)| position.board.king(position.turn) == Some(*king))
            .collect();
        pairs.dedup();
        let two_hands =
            self.arbiter().is_some_and(|it| it.two_hands && (it.played.is_none() || it.may_add_two_hands()));
        Some(Rulings { elsewhere, is_adjusting: self.is_adjusting, two_hands, pairs })
    }
}
