//! `opponent`: the computer plays one side.

use super::BoardWidget;
use crate::Model;
use crate::board::Remark;
use crate::board::{Action, Attributes, History, Mood};
use crate::services::Request;
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::explain::review::{self, Highlight, Review};
use castling_rules::explain::{Error, Passage, message, rule_card};
use castling_rules::notation::Reading;
use castling_think::opponent::{self, Manner, answered_move};

const PAUSE_MS: u32 = 350;
/// Under touch-move, a king may still try to follow its rook.
const LONG_PAUSE_MS: u32 = 2500;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Wait {
    #[default]
    ForReply,
    /// The player has chosen the review's newest moment, which the reply must not take off the board.
    Reading,
    /// The player is looking back through the game, and wants no reply to an old move.
    Browsing,
    /// The game is the visitor's own, to which nothing is added until they play on or ask for a move.
    Held,
}

impl BoardWidget {
    /// With `is_new`, the board has just been turned as a game with no opponent would be.
    pub(super) fn configure_opponent(&mut self, given: &Attributes, mut is_new: bool, errors: &mut Vec<Error>) {
        let side = given.opponent(errors);
        (self.level, self.is_castling_the_goal) = (given.level(errors), given.is_castling_the_goal(errors));
        if std::mem::replace(&mut self.board.opponent, side) != side {
            self.wait = Wait::ForReply;
            self.board.settle();
            is_new = true;
        }
        if let Some(side) = side.filter(|_| is_new && given.orientation.is_none()) {
            self.board.settings.is_flipped = side.is_white();
        }
    }

    /// What the computer should be thinking about now.
    pub(super) fn move_request(&self) -> Option<Request> {
        let (history, level, spoils) = (&self.board.history, self.level, self.is_castling_the_goal);
        let is_wanted = matches!(self.wait, Wait::ForReply | Wait::Reading) && self.board.awaits_opponent();
        (is_wanted && self.editor.is_none() && self.is_loaded).then(|| Request::Opponent {
            position: opponent::Request::new(history.game(), history.ply(), Manner { level, spoils, seed: self.seed }),
            pause_ms: if self.board.touch_move.late_king().is_some() { LONG_PAUSE_MS } else { PAUSE_MS },
        })
    }

    pub(super) fn reply(&mut self, index: usize) {
        let Some(mv) = answered_move(self.board.position(), index) else { return };
        let (ply, before) = (self.board.history.ply(), self.board.commentary.remark.clone());
        self.board.attempt(mv, None);
        if self.wait == Wait::Reading {
            self.act_on_board(Action::Go(ply));
            self.board.commentary.say(before);
        } else if let Remark { mut text, mood: mood @ (Mood::Good | Mood::Ruled), rule, .. } = before {
            // What was said about the player's castle, or by the arbiter, has hardly been read yet.
            let remark = &mut self.board.commentary.remark;
            text.marks.clear();
            (remark.text, remark.mood, remark.rule) = (text.then(remark.text.clone()), mood, rule);
        }
    }

    pub(super) fn act_on_board(&mut self, action: Action) {
        let ply = self.board.history.ply();
        self.board.update(action);
        if self.board.opponent.is_none() {
            return;
        }
        let (history, is_its_turn) = (&self.board.history, self.board.opponent == Some(self.board.position().turn));
        match action {
            Action::Go(_) | Action::See(_) | Action::Visit(_) | Action::Undo | Action::Reset
                if self.wait == Wait::Held => {}
            Action::Go(_) | Action::See(_) | Action::Visit(_) if history.ply() < history.game().plies() => {
                self.wait = Wait::Browsing
            }
            Action::Undo if is_its_turn && history.ply() > 0 => self.act_on_board(Action::Undo),
            Action::Reset => {
                // A new game should not be the last one again.
                (self.wait, self.seed) = (Wait::ForReply, self.seed.wrapping_add(1));
            }
            _ if history.ply() != ply => self.wait = Wait::ForReply,
            _ => {}
        }
    }

    /// Whether the game came with moves, to which Reset would only return.
    pub fn offers_new_game(&self) -> bool {
        self.board.opponent.is_some() && self.board.history.loaded().game.plies() > 0
    }

    pub(super) fn start_new_game(&mut self) {
        let loaded = self.board.history.loaded();
        self.board.load(History::new(Reading::of(loaded.setup.clone(), loaded.game.at(0).clone())));
        self.wait = Wait::ForReply;
        self.act_on_board(Action::Reset);
    }

    /// Before the first move: who plays, and by which rules.
    pub(super) fn introduction(&self) -> Passage {
        let (rules, is_start) = (self.board.position().rules, !self.board.history.has_moves());
        let Some(side) = self.board.opponent.filter(|_| is_start && !self.board.is_locked()) else {
            return Passage::default();
        };
        message!("opponent-plays", side).then((*rules != STANDARD).then(|| rule_card::gist(rules)))
    }

    pub(super) fn why_no_reply(&self) -> Passage {
        let is_behind = self.board.opponent.is_some() && self.board.history.ply() < self.board.history.game().plies();
        (is_behind && self.move_request().is_none()).then(|| message!("opponent-waits")).into()
    }

    pub fn hold_opponent(&mut self) {
        self.wait = if self.board.opponent.is_some() { Wait::Held } else { Wait::ForReply };
    }

    /// Whether the computer would move now, if it were asked to.
    pub fn offers_reply(&self) -> bool {
        self.wait == Wait::Held && self.board.awaits_opponent()
    }

    /// `goal="castle"`: the player's part, as far as the line on the board has come.
    pub fn review(&self) -> Option<Review> {
        let player = !self.board.opponent.filter(|_| self.is_castling_the_goal)?;
        Some(review::of(self.board.history.game(), player))
    }

    pub(super) fn show_highlight(&mut self, Highlight { ply, why, .. }: Highlight) {
        self.act_on_board(Action::Go(ply));
        self.board.commentary.say(Remark::shown_elsewhere(why));
        if self.move_request().is_some() {
            self.wait = Wait::Reading;
        }
    }
}
