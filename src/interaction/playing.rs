//! A move is played or refused, and the board says which.

use super::status::Remark;
use super::{Event, Hints, Mood, Motion, Record, Table};
use crate::chess::{MAX_PLIES, Move, Square, Step, Verdict};
use crate::coach::{Error, Explanation, Line, Voice, object, report, sentences, text};
use crate::notation::{self, Fault, MoveFault, san};

/// What the pupil last tried, for an exercise to mark.
#[derive(Clone, Copy, Debug)]
pub enum Attempt {
    /// Played, or a special move that was refused.
    Move(Move),
    Slip(Step),
}

impl Table {
    /// The element's `play()`.
    pub fn play_written(&mut self, written: &str) -> Result<(), Error> {
        if !self.is_loaded {
            return Err(Error::new("no-position", text::NO_POSITION));
        }
        let Record { game, ply, .. } = &self.record;
        match san::read(game, *ply, &notation::excerpt(written)) {
            Ok(mv) => self.check_duty(&mv).and_then(|()| self.play(mv, None)),
            Err(fault) => {
                let label = san::numbered(self.position(), &notation::excerpt(written));
                let error = Error::of_move(&label, &fault, Some((game, *ply)));
                if let MoveFault::Refused(verdict) = fault {
                    self.refuse(&verdict);
                }
                Err(error)
            }
        }
    }

    /// Plays a move that a gesture named. `in_hand` is where a dragged man was put down.
    pub(super) fn attempt(&mut self, mv: Move, in_hand: Option<Square>) {
        self.attempt = Some(Attempt::Move(mv));
        match self.verdict_on(self.record.ply, &mv).filter(|verdict| !verdict.is_legal()) {
            Some(verdict) => self.refuse(&verdict),
            None => {
                if let Err(error) = self.play(mv, in_hand) {
                    self.settle();
                    self.say(Remark::bad(Line::plain(error.message)));
                }
            }
        }
    }

    pub(super) fn verdict_on(&self, ply: usize, mv: &Move) -> Option<Verdict> {
        let (game, special) = (&self.record.game, mv.special()?);
        let plan = game.at(ply).plans(game.at(ply).turn).into_iter().find(|plan| plan.special == *special)?;
        Some(game.judge(ply, plan))
    }

    fn play(&mut self, mv: Move, in_hand: Option<Square>) -> Result<(), Error> {
        let ply = self.record.ply;
        if ply >= MAX_PLIES {
            return Err(Error::of(&Fault::TooManyMoves, None));
        }
        let castle = self.verdict_on(ply, &mv).map(|verdict| report::castle(&self.record.game, ply, &verdict));
        self.record.play(mv);
        self.start_afresh();
        let mut remark = self.remark_on_last_move();
        remark.motions.retain(|(square, motion)| Some(*square) != in_hand || matches!(motion, Motion::Follow(_)));
        self.say(remark);
        let detail = object! { "move": self.record.moves.get(ply).cloned(), "fen": self.fen(), "castle": castle };
        self.events.push(Event { name: "castling-move", detail });
        Ok(())
    }

    pub(super) fn remark_on_last_move(&self) -> Remark {
        let Record { game, ply, moves, .. } = &self.record;
        let Some((mv, before)) = self.record.last_move().zip(ply.checked_sub(1)) else { return Remark::default() };
        let side = text::color(game.at(before).turn);
        let written = moves.get(before).map_or("", String::as_str);
        let mut remark = Remark { line: Line::plain(text::played(side, written)), ..Remark::default() };
        remark.motions.extend(mv.step().map(|step| (step.to, Motion::Slide(step.from))));
        if let Some(verdict) = self.verdict_on(before, mv) {
            let special = verdict.plan.special;
            remark.motions.extend(special.partner_step().map(|step| (step.to, Motion::Follow(step.from))));
            remark.mood = Mood::Good;
            if let Some(wing) = special.wing.filter(|_| special.rook().is_some()) {
                remark.line.text = text::castled(side, text::wing(wing), written);
            }
            if self.hints != Hints::Off {
                let Line { text, marks } = Explanation::new(game, before, &verdict, Voice::About).afterword();
                remark.line = Line::new(sentences(&[&remark.line.text, &text]), marks);
            }
        }
        remark
    }

    fn refuse(&mut self, verdict: &Verdict) {
        self.show_refusal(verdict);
        let detail = report::castle(&self.record.game, self.record.ply, verdict);
        self.events.push(Event { name: "castling-refused", detail });
    }

    pub(super) fn show_refusal(&mut self, verdict: &Verdict) {
        self.settle();
        let Some(king) = self.position().board.king(verdict.plan.color) else { return };
        if self.hints == Hints::Off {
            return self.send_back(king);
        }
        let words = Explanation::new(&self.record.game, self.record.ply, verdict, Voice::You);
        let remark = Remark {
            spoken: words.route(),
            refused: Some(verdict.plan.special),
            motions: vec![(king, Motion::Balk(words.trouble()))],
            ..Remark::bad(words.in_full())
        };
        self.say(remark);
        self.selected = Some(verdict.plan.special);
    }
}
