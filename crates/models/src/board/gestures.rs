//! One path for drags, taps and keys: each ends in a man placed on a square.

use super::chooser::Chooser;
use super::{Attempt, BoardState, Hints, Mood, Motion, Remark};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Move, Square, Step, meanings};
use castling_rules::explain::{facts, slips};

impl BoardState {
    fn is_own(&self, square: Square) -> bool {
        self.position().board.color_at(square) == Some(self.position().turn)
    }

    pub(super) fn can_hold(&self, square: Square) -> bool {
        let is_down = self.touch_move.down().is_some_and(|step| step.from == square);
        self.is_own(square) && !is_down && !self.is_locked() || self.touch_move.late_king() == Some(square)
    }

    pub(super) fn can_lift(&self, square: Square) -> bool {
        self.hand.chooser.as_ref().map_or(self.can_hold(square), |chooser| chooser.awaits(square))
    }

    pub(super) fn tap(&mut self, square: Square) {
        self.hand.dragged = None;
        if let Some(chooser) = self.hand.chooser.take() {
            return match chooser.on(square) {
                Some(choice) => self.choose_among(&choice.moves, chooser.settled.map(|step| step.to)),
                None if chooser.awaits(square) => self.hand.chooser = Some(chooser),
                None => self.settle(),
            };
        }
        let Some(from) = self.hand.picked else { return self.pick_up(square) };
        let step = Step { from, to: square };
        let meant = meanings(self.position(), step);
        if self.touch_move.is_part_of_castle(step) {
            self.place(step, false);
        } else if from == square {
            self.put_back();
        } else if self.can_hold(square) && meant.is_empty() {
            self.pick_up(square);
        } else if self.can_hold(square) && self.is_only_a_touch(&meant, square) {
            self.pick_up(square);
            self.hand.picked = self.touch_move.bound().filter(|bound| *bound == from).or(self.hand.picked);
        } else {
            self.place(step, false);
        }
    }

    /// Under touch-move a tap on the rook, with the king in hand, touches it. Where king or rook may
    /// land on the other's square, the tap must still be able to begin the castle.
    fn is_only_a_touch(&self, meant: &[Move], rook: Square) -> bool {
        let lands_there = |mv: &Move| mv.step().is_some_and(|step| step.to == rook);
        self.touch_move.is_on() && !self.position().rules.shuffled && !meant.iter().any(lands_there)
    }

    pub(super) fn lift(&mut self, square: Square) {
        if self.hand.chooser.is_some() {
            self.hand.dragged = self.can_lift(square).then_some(square);
            return;
        }
        if self.can_hold(square) {
            self.hand.dragged = Some(square);
            self.commentary.looks_at_waiting = false;
        }
        if !self.touch_move.is_on() && !self.position().board.is_empty(square) {
            self.commentary.say(Remark::on_touching(self.position(), square));
        }
    }

    pub(super) fn drop(&mut self, from: Square, to: Option<Square>) {
        let was_dragged = self.hand.dragged.take() == Some(from);
        if let Some(chooser) = self.hand.chooser.as_ref().filter(|_| was_dragged) {
            let is_meant = |mv: &&Move| mv.special().is_some_and(|special| special.partner_from == Some(from));
            let meant = to.and_then(|to| chooser.on(to)).and_then(|choice| choice.moves.iter().find(is_meant));
            let (meant, king) = (meant.copied(), chooser.settled.map(|step| step.to));
            // A partner that is put anywhere else goes back, and the question stands.
            return meant.into_iter().for_each(|mv| self.finish_with_partner(mv, king));
        }
        match to {
            Some(to) if to == from => self.tap(to),
            Some(to) if was_dragged => self.place(Step { from, to }, true),
            _ if self.touch_move.is_on() && self.hand.chooser.is_none() => self.submit(Act::Touch(from), None),
            None if was_dragged => self.put_back(),
            _ => {}
        }
    }

    pub(super) fn put_back(&mut self) {
        let was_choosing = self.hand.chooser.is_some();
        self.hand.let_go();
        if was_choosing || self.touch_move.in_progress().is_none() {
            self.commentary.say(Remark::default());
        }
    }

    fn pick_up(&mut self, square: Square) {
        let is_taken_up = self.can_hold(square) && !self.touch_move.is_adjusting();
        if self.touch_move.is_on() {
            self.submit(Act::Touch(square), None);
            let gait = self.position().board.role_at(square).and_then(facts::gait);
            self.commentary.remark.text.append(gait.into());
        } else if !self.position().board.is_empty(square) && (is_taken_up || self.commentary.remark.mood != Mood::Good)
        {
            // A second tap on the king that has just castled must not wipe out the praise.
            self.commentary.say(Remark::on_touching(self.position(), square));
        }
        self.hand.picked = is_taken_up.then_some(square);
        self.commentary.looks_at_waiting &= !is_taken_up;
    }

    fn place(&mut self, step: Step, was_dragged: bool) {
        if self.touch_move.is_on() {
            match self.touch_move.act_for(self.position(), step) {
                Some(act) => return self.submit(act, was_dragged.then_some(step.to)),
                None => self.submit(Act::Touch(step.from), None),
            }
        }
        let moves = meanings(self.position(), step);
        if !moves.is_empty() {
            return self.choose_among(&moves, was_dragged.then_some(step.to));
        }
        self.hand.let_go();
        self.last_attempt = Some(Attempt::Slip(step));
        if self.settings.hints == Hints::Off {
            return self.send_back(step.from);
        }
        self.commentary.say(Remark::bad(slips::explain(self.position(), step)));
    }

    fn finish_with_partner(&mut self, mv: Move, king: Option<Square>) {
        self.choose_among(&[mv], king);
        // The arbiter has seen only the king so far.
        let partner = mv.special().and_then(|special| special.partner_step());
        if let Some(step) = partner.filter(|step| self.touch_move.is_part_of_castle(*step)) {
            self.place(step, true);
        }
        self.commentary.remark.motions.retain(|(_, motion)| !matches!(motion, Motion::Follow(_)));
    }

    fn choose_among(&mut self, moves: &[Move], in_hand: Option<Square>) {
        match moves {
            [only] if self.touch_move.is_on() => return self.submit(Act::Begin(*only), in_hand),
            [only] => return self.attempt(*only, in_hand),
            _ => {}
        }
        let chooser = Chooser::new(self.position(), moves);
        self.commentary.selected = moves.iter().find_map(Move::special).copied();
        self.commentary.say(Remark::plain(chooser.prompt.clone()));
        self.hand.choose(chooser);
    }
}
