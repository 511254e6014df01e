//! A move is played or refused, and the board says which.

use super::commentary::Remark;
use super::{Attempt, BoardState, Hints, Mood, Motion};
use castling_rules::chess::{MAX_PLIES, Move, Square, Verdict};
use castling_rules::explain::{Error, Event, Explanation, Passage, Ruling, Voice, message, report};
use castling_rules::notation::{Fault, MoveFault, excerpt, fen, san};

impl BoardState {
    /// Makes a whole move at once, but may not break a duty.
    pub fn play_written(&mut self, written: &str) -> Result<(), Error> {
        let (game, ply, written) = (self.history.game(), self.history.ply(), excerpt(written));
        let fault = match san::read(game, ply, &written) {
            Ok(mv) => match self.touch_move.in_progress().filter(|arbiter| !arbiter.allowed().contains(&mv)) {
                Some(arbiter) => return Err(Error::new("touch-move", Ruling::of(arbiter).text)),
                None => return self.play(mv, None),
            },
            Err(fault) => fault,
        };
        let error = Error::of_move(&san::numbered(self.position(), &written), &fault, Some((game, ply)));
        if let MoveFault::Refused(verdict) = fault {
            self.refuse(&verdict);
        }
        Err(error)
    }

    /// Plays a move that a gesture named. `in_hand` is where a dragged man was put down.
    pub(super) fn attempt(&mut self, mv: Move, in_hand: Option<Square>) {
        self.last_attempt = Some(Attempt::Move(mv));
        if let Some(verdict) = self.history.verdict_on(self.history.ply(), &mv).filter(|verdict| !verdict.is_legal()) {
            self.refuse(&verdict);
        } else if let Err(error) = self.play(mv, in_hand) {
            self.settle();
            self.commentary.say(Remark::bad(error.message));
        }
    }

    fn play(&mut self, mv: Move, in_hand: Option<Square>) -> Result<(), Error> {
        let ply = self.history.ply();
        if ply >= MAX_PLIES {
            return Err(Error::of(&Fault::TooManyMoves, None));
        }
        let castle =
            self.history.verdict_on(ply, &mv).map(|verdict| report::castle(self.history.game(), ply, &verdict));
        self.history.play(mv);
        self.start_afresh();
        let mut remark = self.remark_on_last_move();
        remark.motions.retain(|(square, motion)| Some(*square) != in_hand || matches!(motion, Motion::Follow(_)));
        self.commentary.say(remark);
        let san = self.history.last_san().into();
        self.events.push(Event::Moved { san, fen: fen::write(self.position()), castle });
        Ok(())
    }

    pub(super) fn remark_on_last_move(&self) -> Remark {
        let history = &self.history;
        let Some((mv, before)) = history.last_move().zip(history.ply().checked_sub(1)) else {
            return Remark::default();
        };
        let (side, san) = (history.game().at(before).turn, history.last_san());
        let mut remark = Remark::plain(match mv.special().and_then(|special| special.rook().and(special.wing)) {
            Some(wing) => message!("castled", side, wing, san),
            None => message!("played", side, san),
        });
        remark.motions.extend(mv.step().map(|step| (step.to, Motion::Slide(step.from))));
        if let Some(verdict) = history.verdict_on(before, mv) {
            remark.motions.extend(verdict.plan.special.partner_step().map(|step| (step.to, Motion::Follow(step.from))));
            remark.mood = Mood::Good;
            if self.settings.hints != Hints::Off {
                remark.text.append(Explanation::new(history.game(), before, &verdict, Voice::About).afterword());
            }
        }
        remark
    }

    fn refuse(&mut self, verdict: &Verdict) {
        self.show_refusal(verdict);
        self.events.push(Event::Refused(report::castle(self.history.game(), self.history.ply(), verdict)));
    }

    pub(super) fn show_refusal(&mut self, verdict: &Verdict) {
        self.settle();
        let Some(king) = self.position().board.king(verdict.plan.color) else { return };
        if self.settings.hints == Hints::Off {
            return self.send_back(king);
        }
        let explanation = Explanation::new(self.history.game(), self.history.ply(), verdict, Voice::You);
        let remark = Remark {
            spoken: Passage::from(explanation.route().spoken()),
            motions: Motion::of_refusal(&explanation.route(), king),
            ..Remark::bad(explanation.in_full())
        };
        self.commentary.say(remark);
        self.commentary.turn_to(verdict.plan.special);
        self.look_at(verdict.plan.color);
    }

    /// Says only what anyone at the board would see.
    pub(super) fn send_back(&mut self, square: Square) {
        let told = self.position().board.role_at(square).map(|role| message!("goes-back", role, square));
        self.commentary.say(Remark::plain(told));
    }
}
