//! A find-the-move task is recorded by playing it. Any other move of the pupil's gets a reply.

use crate::Model;
use crate::board::{Action, Attempt, BoardState, Hints, Settings};
use crate::course::Reply;
use crate::course::{Step, StepTask};
use castling_rules::chess::{Color, Move};
use castling_rules::notation::{Reading, fen, san};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum RecorderAction {
    Board(Action),
    TakeBack,
    /// Goes back to the pupil's turn, for the teacher to play the wrong move.
    AwaitWrongMove,
    /// The move of this reply is right too.
    Accept(usize),
}

#[derive(Clone)]
pub struct Recorder {
    pub board: BoardState,
    /// The ply at which the task is set.
    start: usize,
    /// How much of the line can be played from there.
    length: usize,
}

/// Each half-move, with its alternatives between bars.
fn line_of(step: &Step) -> Vec<String> {
    if let StepTask::Play(line) = &step.task { line.iter().map(|moves| moves.join("|")).collect() } else { Vec::new() }
}

impl Step {
    pub fn is_right_move(&self, Reply { after, san, .. }: &Reply) -> bool {
        line_of(self).get(*after).is_some_and(|moves| moves.split('|').any(|own| own == san))
    }

    /// Another move in the middle of a line would leave the rest of it in doubt.
    pub fn may_accept(&self, reply: &Reply) -> bool {
        let is_legal = |recorder: Recorder| {
            let history = &recorder.board.history;
            san::read(history.game(), history.ply(), &reply.san).is_ok()
        };
        reply.after + 1 == line_of(self).len()
            && !self.is_right_move(reply)
            && Recorder::of(self, reply.after).is_some_and(is_legal)
    }
}

impl Recorder {
    /// After `shown` half-moves of the line, or all of it.
    pub fn of(step: &Step, shown: usize) -> Option<Self> {
        let mut game = step.game().ok()?;
        let (start, is_flipped) = (game.plies(), game.end().turn == Color::Black);
        for moves in line_of(step) {
            let Ok(mv) = san::read(&game, game.plies(), moves.split('|').next().unwrap_or_default()) else { break };
            game.push(mv);
        }
        let length = game.plies() - start;
        let reading = Reading::of_game(fen::setup(game.at(0)), game);
        let mut board = BoardState::new(reading, Settings { hints: Hints::OnAttempt, is_flipped });
        board.history.go(start + shown.min(length));
        Some(Self { board, start, length })
    }

    /// How many half-moves of the line are on the board.
    pub fn shown(&self) -> usize {
        self.board.history.ply().saturating_sub(self.start)
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn update(&mut self, action: RecorderAction, step: &mut Step) {
        let (mut line, at) = (line_of(step), self.shown());
        let shown = match action {
            RecorderAction::Board(Action::Go(ply)) => ply.saturating_sub(self.start),
            RecorderAction::Board(action) => {
                self.board.update(action);
                self.board.take_events();
                let Some(Attempt::Move(mv)) = self.board.take_attempt() else { return };
                let Some(shown) = self.record(mv, at, &mut line, &mut step.replies) else { return };
                shown
            }
            RecorderAction::TakeBack => {
                line.truncate(self.length.min(line.len().saturating_sub(1)));
                step.replies
                    .retain(|reply| reply.after < line.len() || reply.after == line.len() && reply.after % 2 == 0);
                usize::MAX
            }
            RecorderAction::AwaitWrongMove => at.min(self.length.saturating_sub(1)) / 2 * 2,
            RecorderAction::Accept(index) => {
                let accepted = step.replies.get(index).filter(|reply| step.may_accept(reply));
                if let Some((reply, last)) = accepted.zip(line.last_mut()) {
                    *last = format!("{last}|{}", reply.san);
                }
                at
            }
        };
        step.task = StepTask::Play(line.iter().map(|moves| moves.split('|').map(String::from).collect()).collect());
        *self = Self::of(step, shown).unwrap_or(self.clone());
    }

    /// Returns how much of the line is then to be shown, or `None` to leave the board's refusal in sight.
    fn record(&self, mv: Move, at: usize, line: &mut Vec<String>, replies: &mut Vec<Reply>) -> Option<usize> {
        let (san, was_played) = (san::bare(self.board.history.game().at(self.start + at), &mv), self.shown() > at);
        let is_in_line = line.get(at).is_some_and(|moves| moves.split('|').any(|own| own == san));
        if is_in_line && was_played {
            return Some(at + 1);
        }
        if was_played && (at >= self.length || at % 2 == 1) {
            line.truncate(at);
            replies.retain(|reply| reply.after <= at);
            line.push(san);
            return Some(at + 1);
        }
        if at.is_multiple_of(2) && !replies.iter().any(|reply| (reply.after, &reply.san) == (at, &san)) {
            replies.push(Reply { after: at, san, text: String::new() });
        }
        was_played.then_some(at)
    }
}
