//! One path for drags, taps and keys: each ends in a man placed on a square.

use super::chooser::Chooser;
use super::table::Remark;
use super::{Hints, Table};
use crate::chess::{Move, Square, Step, meanings};
use crate::coach::{Line, sentences, slips, text};

#[derive(Default)]
pub struct Hand {
    /// Picked up by a tap or a key.
    pub picked: Option<Square>,
    /// Kept apart from `picked`, so that a tap which wobbles into a drag can still finish a move.
    pub dragged: Option<Square>,
    pub chooser: Option<Chooser>,
    pub cursor: Option<Square>,
}

impl Hand {
    pub fn held(&self) -> Option<Square> {
        self.dragged.or(self.picked)
    }

    pub fn let_go(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }
}

impl Table {
    fn is_own(&self, square: Square) -> bool {
        self.position().board.color_at(square) == Some(self.position().turn)
    }

    pub(super) fn tap(&mut self, square: Square) {
        self.hand.dragged = None;
        if let Some(chooser) = self.hand.chooser.take() {
            return match chooser.on(square) {
                Some(choice) => self.choose_among(&choice.moves, chooser.settled.map(|step| step.to)),
                None => self.settle(),
            };
        }
        let Some(from) = self.hand.picked else { return self.pick_up(square) };
        let step = Step { from, to: square };
        if from == square {
            self.put_back();
        } else if self.is_own(square) && meanings(self.position(), step).is_empty() {
            self.pick_up(square);
        } else {
            self.place(step, false);
        }
    }

    pub(super) fn lift(&mut self, square: Square) {
        if self.is_own(square) && self.hand.chooser.is_none() {
            self.hand.dragged = Some(square);
            self.looks_at_waiting = false;
            self.say(self.on_touching(square));
        } else if self.hand.picked.is_none() && self.hand.chooser.is_none() {
            self.pick_up(square);
        }
    }

    pub(super) fn drop(&mut self, from: Square, to: Option<Square>) {
        let was_dragged = self.hand.dragged.take() == Some(from);
        match to {
            Some(to) if to == from => self.tap(to),
            Some(to) if was_dragged => self.place(Step { from, to }, true),
            None if was_dragged => self.put_back(),
            _ => {}
        }
    }

    pub(super) fn put_back(&mut self) {
        self.hand.let_go();
        self.say(Remark::default());
    }

    /// Says only what anyone at the board would see.
    pub(super) fn send_back(&mut self, from: Square) {
        let role = self.position().board.role_at(from).map_or("", text::role);
        self.say(Remark::plain(text::goes_back(role, from)));
    }

    fn pick_up(&mut self, square: Square) {
        if !self.position().board.is_empty(square) {
            self.hand.picked = self.is_own(square).then_some(square);
            self.looks_at_waiting &= !self.is_own(square);
            self.say(self.on_touching(square));
        }
    }

    /// A man that today's players will not know explains itself.
    fn on_touching(&self, square: Square) -> Remark {
        let Some(man) = self.position().board.get(square) else { return Remark::default() };
        let gait = text::gait(man.role).unwrap_or_default();
        if self.is_own(square) {
            return Remark { spoken: text::lifted(text::role(man.role), square), ..Remark::plain(gait.into()) };
        }
        Remark::plain(sentences(&[gait, &text::not_your_man(text::color(man.color))]))
    }

    fn place(&mut self, step: Step, was_dragged: bool) {
        let moves = meanings(self.position(), step);
        if !moves.is_empty() {
            return self.choose_among(&moves, was_dragged.then_some(step.to));
        }
        self.hand.let_go();
        if self.hints == Hints::Off {
            return self.send_back(step.from);
        }
        self.say(Remark::bad(slips::explain(self.position(), step)));
    }

    fn choose_among(&mut self, moves: &[Move], in_hand: Option<Square>) {
        if let [only] = moves {
            return self.attempt(*only, in_hand);
        }
        let chooser = Chooser::new(self.position(), moves);
        self.hand.let_go();
        self.hand.cursor = chooser.choices.first().map(|choice| choice.square);
        self.selected = moves.iter().find_map(Move::special).copied();
        self.say(Remark { line: Line::plain(chooser.prompt), ..Remark::default() });
        self.hand.chooser = Some(chooser);
    }
}
