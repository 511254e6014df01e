//! A board that can be played on. Lessons, the editor and slides each have one, as `<castling-board>` does.

use super::commentary::Commentary;
use super::hand::Hand;
use super::touch_move::TouchMove;
use super::{Action, History, Remark, Subject};
use crate::Model;
use castling_rules::chess::arbiter::{Act, Code};
use castling_rules::chess::{Color, Draw, Move, Position, Spelling, Square, Standing, Step};
use castling_rules::explain::{Event, later, moments};
use castling_rules::notation::Reading;

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Hints {
    #[default]
    Always,
    OnAttempt,
    Off,
}

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Settings {
    pub hints: Hints,
    /// Black is at the bottom.
    pub is_flipped: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Attempt {
    /// Played, or a special move that was refused.
    Move(Move),
    Slip(Step),
    /// The arbiter would not let the man go there.
    Forbidden(Step),
}

#[derive(Clone)]
pub struct BoardState {
    pub settings: Settings,
    pub history: History,
    pub hand: Hand,
    pub touch_move: TouchMove,
    pub commentary: Commentary,
    /// The side that the computer plays.
    pub opponent: Option<Color>,
    /// The castles that the author wants spoken of.
    pub subject: Subject,
    pub(super) events: Vec<Event>,
    pub(super) last_attempt: Option<Attempt>,
}

impl Model for BoardState {
    type Action = Action;
    type Event = Event;
    type Request = crate::services::Request;

    fn update(&mut self, action: Action) {
        match self.locate(action) {
            Action::Tap(square) | Action::Lift(square) | Action::Drop(square, _) if self.is_out_of_reach(square) => {}
            Action::Act(Act::Touch(_) | Act::TouchBoth(..)) if self.is_locked() => {}
            Action::Tap(square) => self.tap(square),
            Action::Lift(square) => self.lift(square),
            Action::Drop(from, to) => self.drop(from, to),
            Action::Act(act) if self.touch_move.is_on() => self.submit(act, None),
            Action::Adjust if self.touch_move.is_on() => self.toggle_adjusting(),
            Action::Cancel | Action::Act(_) | Action::Adjust => self.put_back(),
            Action::Cursor(square) if self.position().board.size.holds(square) => {
                self.hand.move_cursor(square);
                self.follow(square);
            }
            Action::Cursor(_) | Action::Nudge(..) | Action::Press | Action::Bring(_) => {}
            Action::Hover(square) => self.follow(square),
            Action::Undo => self.undo(),
            Action::Reset => self.reset(),
            Action::Flip => self.settings.is_flipped = !self.settings.is_flipped,
            Action::Go(ply) | Action::See(ply) => self.go(|history| history.go(ply)),
            Action::Visit(id) => self.go(|history| history.visit(id)),
            Action::LookAtOtherSide => self.look_at_other_side(),
            Action::Select(special) => self.commentary.select(special),
            Action::Unfold(special) => self.commentary.unfold(special),
            Action::Point(pointed) => self.commentary.pointed = pointed,
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

impl BoardState {
    pub fn new(reading: Reading, settings: Settings) -> Self {
        Self {
            settings,
            history: History::new(reading),
            hand: Hand::default(),
            touch_move: TouchMove::default(),
            commentary: Commentary::default(),
            opponent: None,
            subject: Subject::default(),
            events: Vec::new(),
            last_attempt: None,
        }
    }

    /// Puts another game on the board, and returns the one that was there.
    pub fn load(&mut self, history: History) -> History {
        self.start_afresh();
        std::mem::replace(&mut self.history, history)
    }

    pub fn set_code(&mut self, code: Option<Code>) {
        self.touch_move = TouchMove::under(code);
        self.settle();
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn can_undo(&self) -> bool {
        self.history.ply() > 0 || self.touch_move.arbiter().is_some()
    }

    /// Against the computer nobody claims a draw: it ends the game.
    pub fn draw(&self) -> Option<Draw> {
        self.opponent.and_then(|_| self.history.game().draw(self.history.ply()))
    }

    pub fn awaits_opponent(&self) -> bool {
        let is_its_turn = self.opponent == Some(self.position().turn);
        is_its_turn && self.position().ending().is_none() && self.draw().is_none()
    }

    /// Whether the men of the side to move are not the player's to move.
    pub(super) fn is_locked(&self) -> bool {
        self.opponent == Some(self.position().turn) || self.draw().is_some()
    }

    fn is_out_of_reach(&self, square: Square) -> bool {
        self.is_locked() && self.hand.picked.is_none() && self.touch_move.late_king() != Some(square)
    }

    /// The side whose castling the panel shows.
    pub fn viewed_side(&self) -> Color {
        self.side_in_view() ^ self.commentary.looks_at_waiting
    }

    /// Against the computer, the cards stay with the player.
    fn side_in_view(&self) -> Color {
        self.subject.side.unwrap_or(self.player())
    }

    /// The side that is spoken to.
    pub fn player(&self) -> Color {
        self.opponent.map_or(self.position().turn, |side| !side)
    }

    pub(crate) fn look_at(&mut self, side: Color) {
        self.commentary.looks_at_waiting = side != self.side_in_view();
    }

    /// What the pupil last tried, for an exercise to mark.
    pub fn take_attempt(&mut self) -> Option<Attempt> {
        self.last_attempt.take()
    }

    /// Gives a key's action its square.
    pub fn locate(&mut self, action: Action) -> Action {
        self.hand.locate(self.history.position(), action)
    }

    /// For a new position, or a new try at this one: nothing has been touched.
    pub(super) fn start_afresh(&mut self) {
        self.touch_move.clear();
        self.settle();
    }

    /// Empties the hand and clears the panel. A touched man stays bound.
    pub(crate) fn settle(&mut self) {
        self.hand.let_go();
        self.commentary.clear();
    }

    fn look_at_other_side(&mut self) {
        let Commentary { remark, looks_at_waiting, .. } = self.commentary.clone();
        self.settle();
        self.commentary.looks_at_waiting = !looks_at_waiting;
        // A ruling holds whichever side the cards are about.
        if self.touch_move.arbiter().is_some() {
            let Remark { mut text, mood, rule, .. } = remark;
            text.marks.clear();
            self.commentary.say(Remark { text, mood, rule, ..Remark::default() });
        }
    }

    fn undo(&mut self) {
        if self.touch_move.in_progress().is_none() {
            self.history.undo();
        }
        self.start_afresh();
    }

    fn reset(&mut self) {
        self.history.reset();
        self.start_afresh();
        self.show_where_the_game_stopped();
    }

    fn go(&mut self, travel: impl FnOnce(&mut History)) {
        // After a refusal the pupil may follow it to the move that it names.
        let tells_loss = self.settings.hints == Hints::Always || self.commentary.remark.refused.is_some();
        let left = self.history.node();
        travel(&mut self.history);
        self.start_afresh();
        let (game, ply, node) = (self.history.game(), self.history.ply(), self.history.node());
        let mut remark = Remark::on_move(game, ply, self.settings.hints, None);
        remark.motions.retain(|_| self.history.tree().parent(node) == left);
        let losers = if tells_loss { moments::losers(game, ply) } else { Vec::new() };
        remark.text.append(losers.iter().map(|side| moments::loss(game, ply, *side)).collect());
        self.commentary.say(remark);
        losers.into_iter().for_each(|side| self.look_at(side));
        self.show_where_the_game_stopped();
    }

    /// A game with an illegal castle explains it at that move.
    fn show_where_the_game_stopped(&mut self) {
        if let Some(verdict) = self.history.refusal_here().cloned() {
            self.show_refusal(&verdict);
            if self.history.plays_on() && self.settings.hints != Hints::Off {
                self.commentary.remark.text.append(later::game_went_on());
            }
        }
    }

    /// The detail follows the destination or the choice that the pointer or the cursor is on.
    fn follow(&mut self, square: Square) {
        let position = self.position();
        let followed = match &self.hand.chooser {
            _ if self.settings.hints != Hints::Always => return,
            Some(chooser) => chooser.on(square).map(|choice| choice.moves.first().and_then(Move::special).copied()),
            None if position.rules.spelling == Spelling::Wings || self.commentary.remark.refused.is_some() => return,
            None if self.commentary.selected.is_some_and(|special| special.king.to == square) => return,
            None => (position.plans(self.viewed_side()).iter())
                .filter(|plan| plan.special.king.to == square && plan.standing == Standing::Held)
                .min_by_key(|plan| !position.allows(plan))
                .map(|plan| Some(plan.special)),
        };
        self.commentary.selected = followed.unwrap_or(self.commentary.selected);
    }
}
