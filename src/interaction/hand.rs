//! One path for drags, taps and keys: each ends in a man placed on a square.

use super::chooser::Chooser;
use super::playing::Attempt;
use super::status::Remark;
use super::{Action, Hints, Table};
use crate::chess::{Move, Position, Size, Square, Step, meanings};
use crate::coach::arbiter::Act;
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
    pub(super) fn cursor(&self) -> Square {
        let Position { board, turn, .. } = self.position();
        self.hand.cursor.filter(|square| board.size.holds(*square)).or(board.king(*turn)).unwrap_or(Square::new(0, 0))
    }

    /// Gives a key's action its square.
    pub(super) fn locate(&mut self, action: Action) -> Action {
        let (at, Size { files, ranks }) = (self.cursor(), self.position().board.size);
        match action {
            Action::Nudge(right, up) => {
                let Square { file, rank } = at.offset(right, up);
                Action::Cursor(Square::new(file.min(files - 1).max(0), rank.min(ranks - 1).max(0)))
            }
            Action::Press => {
                self.hand.cursor = Some(at);
                Action::Tap(at)
            }
            _ => action,
        }
    }

    fn is_own(&self, square: Square) -> bool {
        self.position().board.color_at(square) == Some(self.position().turn)
    }

    pub(super) fn can_hold(&self, square: Square) -> bool {
        let is_down = self.sitting.down().is_some_and(|step| step.from == square);
        self.is_own(square) && !is_down || self.sitting.late_king() == Some(square)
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
        let meant = meanings(self.position(), step);
        if self.sitting.is_finished_by(step) {
            self.place(step, false);
        } else if from == square {
            self.put_back();
        } else if self.can_hold(square) && meant.is_empty() {
            self.pick_up(square);
        } else if self.can_hold(square) && self.is_only_a_touch(&meant, square) {
            self.pick_up(square);
            self.hand.picked = self.sitting.bound().filter(|bound| *bound == from).or(self.hand.picked);
        } else {
            self.place(step, false);
        }
    }

    /// Under touch-move a tap on the rook, with the king in hand, touches it. Where king or rook may
    /// land on the other's square, the tap must still be able to begin the castle.
    fn is_only_a_touch(&self, meant: &[Move], rook: Square) -> bool {
        let lands_there = |mv: &Move| mv.step().is_some_and(|step| step.to == rook);
        self.sitting.code.is_some() && !self.position().rules.shuffled && !meant.iter().any(lands_there)
    }

    pub(super) fn lift(&mut self, square: Square) {
        if self.hand.chooser.is_some() {
            return;
        }
        if self.can_hold(square) {
            self.hand.dragged = Some(square);
            self.looks_at_waiting = false;
        }
        if self.sitting.code.is_none() && !self.position().board.is_empty(square) {
            self.say(self.on_touching(square));
        }
    }

    pub(super) fn drop(&mut self, from: Square, to: Option<Square>) {
        let was_dragged = self.hand.dragged.take() == Some(from);
        match to {
            Some(to) if to == from => self.tap(to),
            Some(to) if was_dragged => self.place(Step { from, to }, true),
            _ if self.sitting.code.is_some() && self.hand.chooser.is_none() => self.submit(Act::Touch(from), None),
            None if was_dragged => self.put_back(),
            _ => {}
        }
    }

    pub(super) fn put_back(&mut self) {
        let was_choosing = self.hand.chooser.is_some();
        self.hand.let_go();
        if was_choosing || self.sitting.in_progress().is_none() {
            self.say(Remark::default());
        }
    }

    /// Says only what anyone at the board would see.
    pub(super) fn send_back(&mut self, from: Square) {
        let role = self.position().board.role_at(from).map_or("", text::role);
        self.say(Remark::plain(text::goes_back(role, from)));
    }

    fn pick_up(&mut self, square: Square) {
        let is_taken_up = self.can_hold(square) && !self.sitting.is_adjusting;
        if self.sitting.code.is_some() {
            self.submit(Act::Touch(square), None);
            let gait = self.position().board.role_at(square).and_then(text::gait).unwrap_or_default();
            self.remark.line.text = sentences(&[&self.remark.line.text, gait]);
        } else if !self.position().board.is_empty(square) {
            self.say(self.on_touching(square));
        }
        self.hand.picked = is_taken_up.then_some(square);
        self.looks_at_waiting &= !is_taken_up;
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
        if self.sitting.code.is_some() {
            match self.act_for(step) {
                Some(act) => return self.submit(act, was_dragged.then_some(step.to)),
                None => self.submit(Act::Touch(step.from), None),
            }
        }
        let moves = meanings(self.position(), step);
        if !moves.is_empty() {
            return self.choose_among(&moves, was_dragged.then_some(step.to));
        }
        self.hand.let_go();
        self.attempt = Some(Attempt::Slip(step));
        if self.hints == Hints::Off {
            return self.send_back(step.from);
        }
        self.say(Remark::bad(slips::explain(self.position(), step)));
    }

    fn choose_among(&mut self, moves: &[Move], in_hand: Option<Square>) {
        match moves {
            [only] if self.sitting.code.is_some() => return self.submit(Act::Begin(*only), in_hand),
            [only] => return self.attempt(*only, in_hand),
            _ => {}
        }
        let chooser = Chooser::new(self.position(), moves);
        self.hand.let_go();
        self.hand.cursor = chooser.choices.first().map(|choice| choice.square);
        self.selected = moves.iter().find_map(Move::special).copied();
        self.say(Remark { line: Line::plain(chooser.prompt), ..Remark::default() });
        self.hand.chooser = Some(chooser);
    }
}
