//! What the live region says: the answer to the last act, and the state of the game.

use super::{BoardState, Hints, Mood};
use castling_rules::chess::Spelling;
use castling_rules::explain::{Passage, claim, draw, ending, message, repetition};

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Status {
    pub text: Passage,
    pub rule: Passage,
    /// For screen readers alone.
    pub spoken: Passage,
    pub mood: Mood,
    /// Differs for each new remark, even if its words do not.
    pub serial: usize,
}

impl Status {
    pub fn of(board: &BoardState) -> Self {
        let mut status = Self::without_repetition(board);
        let (game, ply) = (board.history.game(), board.history.ply());
        if board.settings.hints != Hints::Off
            && is_between_moves(board)
            && !game.is_fivefold(ply)
            && board.draw().is_none()
            && let Some(told) = repetition(game, ply)
        {
            status.text.append(told.then(claim(game, ply)));
            status.mood = Mood::Ruled;
        }
        status
    }

    pub fn without_repetition(board: &BoardState) -> Self {
        let (position, remark) = (board.position(), &board.commentary.remark);
        let side = position.turn;
        let is_borrowed = board.draw().is_some() && position.rules.spelling == Spelling::Squares;
        let state = is_between_moves(board).then(|| match ending(position).or(board.draw().map(draw)) {
            Some(ending) => ending,
            None if board.awaits_opponent() => message!("opponent-to-move", side),
            None if board.history.game().is_fivefold(board.history.ply()) => message!("fivefold"),
            None if position.is_check() && board.settings.hints != Hints::Off => message!("in-check", side),
            None => message!("to-move", side),
        });
        Self {
            text: remark.text.clone().then(state).then(is_borrowed.then(|| message!("draw-is-modern"))),
            rule: remark.rule.clone(),
            spoken: remark.spoken.clone(),
            mood: remark.mood,
            serial: board.commentary.serial(),
        }
    }
}

fn is_between_moves(board: &BoardState) -> bool {
    board.commentary.remark.mood != Mood::Bad
        && board.touch_move.in_progress().is_none()
        && board.hand.chooser.is_none()
}
