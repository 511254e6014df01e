//! A move is played or refused, and the board says which.

use super::{Attempt, BoardState, Hints, Remark};
use castling_rules::chess::{MAX_PLIES, Move, Square, Verdict};
use castling_rules::explain::{Error, Event, Explanation, Moved, Ruling, Voice, report};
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
        if let Some(verdict) =
            self.history.game().verdict_on(self.history.ply(), &mv).filter(|verdict| !verdict.is_legal())
        {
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
            self.history.game().verdict_on(ply, &mv).map(|verdict| report::castle(self.history.game(), ply, &verdict));
        self.history.play(mv);
        self.start_afresh();
        self.commentary.say(Remark::on_move(self.history.game(), ply + 1, self.settings.hints, in_hand));
        let san = self.history.last_san().into();
        self.events.push(Event::Moved(Moved { san, fen: fen::write(self.position()), castle }));
        Ok(())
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
        self.commentary.say(Remark::on_refusal(&explanation.route(), king, explanation.in_full()));
        self.commentary.turn_to(verdict.plan.special);
        self.look_at(verdict.plan.color);
    }

    pub(super) fn send_back(&mut self, square: Square) {
        self.commentary.say(Remark::on_going_back(self.position(), square));
    }
}
