//! The board under touch-move: gestures become acts, and the arbiter decides what they come to.

use super::status::Remark;
use super::{Event, Hints, Mood, Table};
use crate::chess::{Move, Square, Step, meanings};
use crate::coach::arbiter::{self, Act, Arbiter, Code, Ruling};
use crate::coach::{Error, Line, sentences, slips, text};

/// The arbiter's watch over the move in hand.
#[derive(Default)]
pub struct Sitting {
    pub code: Option<Code>,
    /// Once its move is made it stays until the opponent acts, since the clock or the king may still follow.
    pub arbiter: Option<Arbiter>,
    pub is_adjusting: bool,
}

impl Sitting {
    pub fn clear(&mut self) {
        *self = Self { code: self.code, ..Self::default() };
    }

    /// The arbiter of a move that is begun and not yet made.
    pub fn in_progress(&self) -> Option<&Arbiter> {
        self.arbiter.as_ref().filter(|arbiter| arbiter.played.is_none())
    }

    /// The first half of the move in hand.
    pub fn down(&self) -> Option<Step> {
        self.in_progress()?.down
    }

    pub fn bound(&self) -> Option<Square> {
        self.in_progress()?.bound()
    }

    pub fn is_finished_by(&self, step: Step) -> bool {
        let finishes = |mv: &Move| mv.special().is_some_and(|special| special.partner_step() == Some(step));
        self.down().is_some() && self.in_progress().is_some_and(|arbiter| arbiter.allowed().iter().any(finishes))
    }

    /// The king that may still try to follow its rook.
    pub fn late_king(&self) -> Option<Square> {
        let arbiter = self.arbiter.as_ref().filter(|arbiter| arbiter.king_may_come_late())?;
        arbiter.position.board.king(arbiter.position.turn)
    }
}

/// The panel's part for touch-move.
pub struct Rulings {
    /// What the other codes would rule, where they differ.
    pub elsewhere: Vec<(Code, Ruling)>,
    pub is_adjusting: bool,
    pub two_hands: bool,
    /// The king, with each rook that it might castle with.
    pub pairs: Vec<(Square, Square)>,
}

impl Table {
    pub fn rulings(&self) -> Option<Rulings> {
        self.sitting.code.filter(|_| self.is_loaded)?;
        let (position, arbiter) = (self.position(), self.sitting.arbiter.as_ref());
        let ruling = arbiter.map(Arbiter::ruling);
        let mut elsewhere = Vec::new();
        if let Some((arbiter, ruling)) = arbiter.zip(ruling.as_ref()) {
            elsewhere.extend(Code::ALL.iter().map(|code| (*code, arbiter.under(*code).ruling())));
            elsewhere.retain(|(_, other)| !other.has_same_effect(ruling));
        }
        let mut pairs = Vec::new();
        for special in position.plans(position.turn).iter().map(|plan| plan.special) {
            let pair = special.rook().map(|rook| (special.king.from, rook.from));
            let is_new =
                |pair: &(Square, Square)| !pairs.contains(pair) && position.board.king(position.turn) == Some(pair.0);
            pairs.extend(pair.filter(is_new));
        }
        let two_hands = self.sitting.in_progress().is_some_and(Arbiter::uses_two_hands);
        Some(Rulings { elsewhere, is_adjusting: self.sitting.is_adjusting, two_hands, pairs })
    }

    pub(super) fn toggle_adjusting(&mut self) {
        self.hand.let_go();
        self.sitting.is_adjusting = !self.sitting.is_adjusting;
        self.say(Remark::plain(if self.sitting.is_adjusting { text::ADJUST_NOW.into() } else { String::new() }));
    }

    /// `play()` makes a whole move at once, but may not break a duty.
    pub(super) fn check_duty(&self, mv: &Move) -> Result<(), Error> {
        match self.sitting.in_progress().filter(|arbiter| !arbiter.allowed().contains(mv)) {
            Some(arbiter) => Err(Error::new("touch-move", arbiter.ruling().text)),
            None => Ok(()),
        }
    }

    /// The act for a man put down on a square. `None` where the player must first say which move is meant.
    pub(super) fn act_for(&self, step: Step) -> Option<Act> {
        let position = self.position();
        if self.sitting.down().is_some() || self.sitting.is_adjusting {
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

    /// `in_hand` is where a dragged man was put down.
    pub(super) fn submit(&mut self, act: Act, in_hand: Option<Square>) {
        let Some(code) = self.sitting.code else { return };
        let act = match act {
            Act::Touch(from) | Act::Place(Step { from, .. }) if self.sitting.is_adjusting => Act::Adjust(from),
            _ => act,
        };
        let continues = match act {
            Act::Clock => true,
            Act::Touch(from) | Act::Place(Step { from, .. }) => self.sitting.late_king() == Some(from),
            _ => false,
        };
        let kept = self.sitting.arbiter.clone().filter(|arbiter| continues || arbiter.played.is_none());
        let mut arbiter = kept.unwrap_or_else(|| Arbiter::new(self.position().clone(), code));
        let (played_before, down_before) = (arbiter.played, arbiter.down);
        if arbiter.act(act).is_err() {
            return;
        }
        self.hand.let_go();
        self.say(Remark::default());
        if let Some(mv) = arbiter.played.filter(|mv| Some(*mv) != played_before) {
            if played_before.is_some() {
                self.record.undo();
            }
            self.attempt(mv, in_hand);
            // The first man is down already, and only a second that was tapped still has to travel.
            let has_arrived =
                |square: Square| down_before.is_some_and(|step| step.to == square) || Some(square) == in_hand;
            self.remark.motions.retain(|(square, _)| played_before.is_none() && !has_arrived(*square));
        }
        let ruling = arbiter.ruling();
        self.announce(&arbiter, act, &ruling);
        self.events.push(Event { name: "castling-ruling", detail: ruling.json() });
        self.sitting = Sitting { code: Some(code), arbiter: Some(arbiter), is_adjusting: false };
    }

    /// The ruling, after the judge's reason if the try was illegal.
    fn announce(&mut self, arbiter: &Arbiter, act: Act, ruling: &Ruling) {
        match (arbiter.event, act) {
            (arbiter::Event::IllegalCastle(special), _) => self.attempt(Move::Special(special), None),
            (arbiter::Event::PutBack(_), Act::Place(step)) if self.hints != Hints::Off => {
                self.say(Remark::bad(slips::explain(self.position(), step)));
            }
            _ => {}
        }
        let penalty = ruling.penalty.map(text::penalty).unwrap_or_default();
        let Remark { line: Line { text, .. }, mood, rule, .. } = &mut self.remark;
        *text = sentences(&[text, &ruling.text, &penalty]);
        *rule = ruling.rule.clone();
        let is_rebuke = matches!(arbiter.event, arbiter::Event::Forbidden | arbiter::Event::KingCameLate);
        if is_rebuke || ruling.penalty.is_some() {
            *mood = Mood::Bad;
        } else if *mood == Mood::Plain {
            *mood = Mood::Ruled;
        }
    }
}
