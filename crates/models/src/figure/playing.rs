//! The reader's moves. No arbiter watches them, and only the author's position is kept to go back to.

use super::{Figure, FigureEvent};
use crate::board::{Action, Chooser, Hints, Mood, Remark};
use castling_rules::chess::{MAX_PLIES, Move, Square, Step, meanings};
use castling_rules::explain::{Explanation, Moved, Voice, report, slips};
use castling_rules::notation::{fen, san};

impl Figure {
    pub(super) fn act(&mut self, action: Action) {
        match self.hand.locate(self.game.end(), action) {
            Action::Tap(square) => self.tap(square),
            Action::Drop(from, Some(to)) if from == to || self.hand.chooser.is_some() => self.tap(to),
            Action::Drop(from, Some(to)) if self.hand.dragged == Some(from) => self.place(Step { from, to }, Some(to)),
            Action::Drop(..) | Action::Cancel if self.hand.held().is_some() || self.hand.chooser.is_some() => {
                self.say(Remark::default());
            }
            Action::Lift(square) if self.hand.chooser.is_none() && !self.game.end().board.is_empty(square) => {
                let picked = self.hand.picked;
                self.touch(square);
                (self.hand.picked, self.hand.dragged) = (picked, self.is_own(square).then_some(square));
            }
            Action::Cursor(square) => self.hand.move_cursor(square),
            _ => {}
        }
    }

    pub(super) fn is_own(&self, square: Square) -> bool {
        self.game.end().board.color_at(square) == Some(self.game.end().turn)
    }

    fn touch(&mut self, square: Square) {
        // A second tap on the king that has just castled must not wipe out the praise.
        if self.is_own(square) || self.remark.mood != Mood::Good {
            self.is_whole |= self.has_moved() && !self.is_own(square);
            self.say(Remark::on_touching(self.game.end(), square));
        }
    }

    fn tap(&mut self, to: Square) {
        if let Some(chooser) = self.hand.chooser.take() {
            let moves = chooser.on(to).map_or(&[][..], |choice| &choice.moves);
            return self.choose_among(moves, chooser.settled.map(|step| step.to));
        }
        match self.hand.picked {
            Some(from) if from == to => self.say(Remark::default()),
            Some(from) if !self.is_own(to) || !meanings(self.game.end(), Step { from, to }).is_empty() => {
                self.place(Step { from, to }, None);
            }
            _ if self.game.end().board.is_empty(to) => {}
            _ => {
                self.touch(to);
                self.hand.picked = self.is_own(to).then_some(to);
            }
        }
    }

    fn place(&mut self, step: Step, in_hand: Option<Square>) {
        let position = self.game.end();
        match meanings(position, step).as_slice() {
            [] if self.settings.hints == Hints::Off => self.say(Remark::on_going_back(position, step.from)),
            [] => self.say(Remark::bad(slips::explain(position, step))),
            moves => self.choose_among(moves, in_hand),
        }
    }

    fn choose_among(&mut self, moves: &[Move], in_hand: Option<Square>) {
        match moves {
            [_, _, ..] => {
                let chooser = Chooser::new(self.game.end(), moves);
                self.say(Remark::plain(chooser.prompt.clone()));
                self.hand.choose(chooser);
            }
            [only] if self.game.plies() < MAX_PLIES => self.attempt(*only, in_hand),
            _ => self.say(Remark::default()),
        }
    }

    fn attempt(&mut self, mv: Move, in_hand: Option<Square>) {
        let (game, ply, hints) = (&self.game, self.game.plies(), self.settings.hints);
        let verdict = game.verdict_on(ply, &mv);
        let castle = verdict.as_ref().map(|verdict| report::castle(game, ply, verdict));
        if let Some(verdict) = verdict.filter(|verdict| !verdict.is_legal()) {
            let explanation = Explanation::new(game, ply, &verdict, Voice::About);
            let king = game.end().board.king(game.end().turn).unwrap_or(verdict.plan.special.king.from);
            self.events.extend(castle.map(FigureEvent::Refused));
            return self.say(match hints {
                Hints::Off => Remark::on_going_back(game.end(), king),
                _ => Remark::on_refusal(&explanation.route(), king, explanation.in_brief()),
            });
        }
        let san = san::write(game.end(), &mv);
        self.game.push(mv);
        self.events.push(FigureEvent::Moved(Moved { san, fen: fen::write(self.game.end()), castle }));
        let mut remark = Remark::on_move(&self.game, ply + 1, hints, in_hand);
        // After an ordinary move the sentence goes on judging the figure's own castle.
        if mv.special().is_none() && hints == Hints::Always {
            remark.spoken = std::mem::take(&mut remark.text);
        }
        self.say(remark);
    }
}
