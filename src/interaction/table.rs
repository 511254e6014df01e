//! The state of one board: what is loaded, what is shown, and what was last said.

use super::hand::Hand;
use super::playing::Attempt;
use super::sitting::Sitting;
use super::status::Remark;
use super::{Action, Attributes, Event, Hints, Record};
use crate::chess::{Color, Position, Setup, Special, rule_sets};
use crate::coach::retro::Finding;
use crate::coach::{Error, Json, report};
use crate::notation::fen;

pub struct Table {
    pub(super) attributes: Option<Attributes>,
    pub(super) has_read: bool,
    pub(super) seed: u32,
    pub(super) hints: Hints,
    pub flipped: bool,
    pub(super) load_error: Option<Error>,
    pub(super) attribute_errors: Vec<Error>,
    /// The last text could not be read, so the board still shows what it had before.
    pub(super) is_stale: bool,
    /// False until some text has given a position.
    pub is_loaded: bool,
    pub record: Record,
    /// The game that a switch of rules put aside.
    pub(super) shelved: Option<Record>,
    /// Empty unless the board is a problem.
    pub(super) findings: Vec<Finding>,
    pub(super) opening_ply: usize,
    pub(super) hand: Hand,
    pub(super) sitting: Sitting,
    pub(super) remark: Remark,
    /// Counts remarks, so that a repeated one is animated and spoken again.
    pub serial: usize,
    pub(super) looks_at_waiting: bool,
    pub(super) selected: Option<Special>,
    pub(super) pointed: Option<(Special, Option<usize>)>,
    pub(super) events: Vec<Event>,
    pub(super) attempt: Option<Attempt>,
}

impl Table {
    pub fn new(seed: u32) -> Self {
        let rules = &rule_sets::STANDARD;
        Self {
            attributes: None,
            has_read: false,
            seed,
            hints: Hints::Always,
            flipped: false,
            load_error: None,
            attribute_errors: Vec::new(),
            is_stale: false,
            is_loaded: false,
            record: Record::of(Setup::empty(rules.size), Position::empty(rules)),
            shelved: None,
            findings: Vec::new(),
            opening_ply: 0,
            hand: Hand::default(),
            sitting: Sitting::default(),
            remark: Remark::default(),
            serial: 0,
            looks_at_waiting: false,
            selected: None,
            pointed: None,
            events: Vec::new(),
            attempt: None,
        }
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn hints(&self) -> Hints {
        self.hints
    }

    pub fn compares(&self) -> bool {
        self.is_loaded && self.attributes.as_ref().is_some_and(|attributes| attributes.compare)
    }

    pub fn can_undo(&self) -> bool {
        self.record.ply > 0 || self.sitting.arbiter.is_some()
    }

    pub fn fen(&self) -> Option<String> {
        self.is_loaded.then(|| fen::write(self.position()))
    }

    /// The side whose castling the panel shows.
    pub fn viewed_side(&self) -> Color {
        self.position().turn ^ self.looks_at_waiting
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn update(&mut self, action: Action) {
        match self.locate(action) {
            _ if !self.is_loaded => {}
            Action::Tap(square) => self.tap(square),
            Action::Lift(square) => self.lift(square),
            Action::Drop(from, to) => self.drop(from, to),
            Action::Cancel => self.put_back(),
            Action::Act(act) if self.sitting.code.is_some() => self.submit(act, None),
            Action::Adjust if self.sitting.code.is_some() => self.toggle_adjusting(),
            Action::Act(_) | Action::Adjust => self.put_back(),
            Action::Cursor(square) if self.position().board.size.holds(square) => {
                self.hand.cursor = Some(square);
                self.follow(square);
            }
            Action::Cursor(_) | Action::Nudge(..) | Action::Press => {}
            Action::Hover(square) => self.follow(square),
            Action::Undo => self.undo(),
            Action::Reset => self.open(),
            Action::Flip => self.flipped = !self.flipped,
            Action::Go(ply) => self.go(ply),
            Action::LookAtOtherSide => {
                let was_waiting = self.looks_at_waiting;
                self.settle();
                self.looks_at_waiting = !was_waiting;
            }
            Action::Select(special) => self.select(special),
            Action::Point(pointed) => self.pointed = pointed,
            Action::Shuffle(start) => self.shuffle(start),
            Action::Switch(rules) => self.switch_rules(rules),
            Action::ShowStep(step) => self.show_step(step),
        }
    }

    /// The answer of the element's `explain()`.
    pub fn explain(&self) -> Result<Json, Error> {
        let Record { game, ply, loaded, .. } = &self.record;
        match &self.load_error {
            Some(error) if self.is_stale => Err(error.clone()),
            _ => Ok(report::position(game, *ply, &loaded.notes)),
        }
    }

    /// For a new position, or a new try at this one: nothing has been touched.
    pub(super) fn start_afresh(&mut self) {
        self.sitting.clear();
        self.settle();
    }

    /// Empties the hand and clears the panel. A touched man stays bound.
    pub(super) fn settle(&mut self) {
        self.hand.let_go();
        self.looks_at_waiting = false;
        self.selected = None;
        self.say(Remark::default());
    }

    pub(super) fn say(&mut self, remark: Remark) {
        self.remark = remark;
        self.pointed = None;
        self.serial = self.serial.wrapping_add(1);
    }

    /// Opens the checklist of one special move, whose verdict is told elsewhere.
    pub(super) fn explain_special(&mut self, special: Option<Special>) {
        (self.remark.refused, self.selected) = (special, special);
    }

    fn select(&mut self, special: Special) {
        if self.remark.refused.is_some_and(|refused| refused != special) {
            self.say(Remark::default());
        }
        self.selected = Some(special);
    }

    fn undo(&mut self) {
        if self.sitting.in_progress().is_none() {
            self.record.undo();
        }
        self.start_afresh();
    }

    pub(super) fn go(&mut self, ply: usize) {
        let is_step_forward = ply == self.record.ply + 1 && ply <= self.record.game.plies();
        self.record.go(ply);
        self.start_afresh();
        let mut remark = self.remark_on_last_move();
        remark.motions.retain(|_| is_step_forward);
        self.say(remark);
        self.show_where_the_game_stopped();
    }
}
