//! The board under touch-move: the arbiter decides what an act comes to, and the board shows it.

use super::{Attempt, BoardState, Hints, Mood, Remark};
use castling_rules::chess::arbiter::{Act, Effect};
use castling_rules::chess::{Move, Role, Square};
use castling_rules::explain::{Event, Ruling, message, slips};

impl BoardState {
    pub(super) fn toggle_adjusting(&mut self) {
        self.hand.let_go();
        self.touch_move.toggle_adjusting();
        self.commentary.say(Remark::plain(self.touch_move.is_adjusting().then(|| message!("adjust-now"))));
    }

    /// `in_hand` is where a dragged man was put down.
    pub(super) fn submit(&mut self, act: Act, in_hand: Option<Square>) {
        // A pawn whose new man is still being chosen has been put down on the last rank.
        let waiting = self.hand.chooser.as_ref().and_then(|chooser| chooser.settled).filter(|_| act == Act::Clock);
        if let Some(step) = waiting.filter(|step| self.position().board.role_at(step.from) == Some(Role::Pawn)) {
            self.submit(Act::Place(step), Some(step.to));
        }
        let Some((mut arbiter, act)) = self.touch_move.hearing(self.position(), act) else {
            return;
        };
        let (played_before, down_before) = (arbiter.played, arbiter.down);
        if arbiter.act(act).is_err() {
            return;
        }
        self.hand.let_go();
        self.commentary.say(Remark::default());
        if let Some(mv) = arbiter.played.filter(|mv| Some(*mv) != played_before) {
            if played_before.is_some() {
                self.history.undo();
            }
            self.attempt(mv, in_hand);
            // The first man is down already, and only a second that was tapped still has to travel.
            let has_arrived =
                |square: Square| down_before.is_some_and(|step| step.to == square) || Some(square) == in_hand;
            self.commentary.remark.motions.retain(|(square, _)| played_before.is_none() && !has_arrived(*square));
        }
        let ruling = Ruling::of(&arbiter);
        self.announce(arbiter.effect, act, &ruling);
        self.events.push(Event::Ruled(ruling));
        self.touch_move.keep(arbiter);
    }

    /// The ruling, after the judge's reason if the try was illegal.
    fn announce(&mut self, effect: Effect, act: Act, ruling: &Ruling) {
        if let Effect::Forbidden | Effect::PutBack(_) = effect {
            self.last_attempt = act.step().map(Attempt::Forbidden);
        }
        match (effect, act) {
            (Effect::IllegalCastle(special), _) => self.attempt(Move::Special(special), None),
            (Effect::PutBack(_), Act::Place(step)) if self.settings.hints != Hints::Off => {
                self.commentary.say(Remark::bad(slips::explain(self.position(), step)));
            }
            _ => {}
        }
        let Remark { text, mood, rule, .. } = &mut self.commentary.remark;
        text.append(ruling.text.clone().then(ruling.penalty.clone().map(|it| message!("penalty-lead").then(it))));
        *rule = ruling.rule.clone();
        if matches!(effect, Effect::Forbidden | Effect::KingCameLate) || ruling.penalty.is_some() {
            *mood = Mood::Bad;
        } else if *mood == Mood::Plain {
            *mood = Mood::Ruled;
        }
    }
}
