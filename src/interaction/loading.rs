//! How a board takes its attributes and its text. Bad input never costs the position that is shown.

use super::record::Record;
use super::{Attributes, Event, Hints, Table};
use crate::coach::arbiter::Code;
use crate::coach::{self, Error, retro, text};
use crate::notation::{self, Fault, MoveFault, Note, Reading, Source};

impl Table {
    /// Applies whatever differs from the attributes last given.
    pub fn configure(&mut self, new: Attributes) {
        let old = self.attributes.take();
        let changed = |part: fn(&Attributes) -> &Option<String>| old.as_ref().is_none_or(|old| part(old) != part(&new));
        let mut errors = Vec::new();
        self.hints = new.hints(&mut errors);
        let flipped = new.is_flipped(&mut errors);
        if changed(|a| &a.orientation) {
            self.flipped = flipped;
        }
        self.sitting.code = new.code(&mut errors);
        if changed(|a| &a.touch_move) {
            self.start_afresh();
        } else if changed(|a| &a.hints) {
            self.settle();
        }
        let is_known = std::mem::replace(&mut self.has_read, true)
            && old.as_ref().is_some_and(|o| o.source == new.source && o.problem == new.problem);
        let reloaded = !is_known && self.load(&new.source, new.problem);
        if new.problem && self.is_loaded {
            errors.extend(retro::check_rules(self.record.loaded.game.end()).err());
        }
        self.opening_ply = self.read_ply(&new.ply, &mut errors);
        if reloaded || changed(|a| &a.ply) && !self.is_stale {
            self.open();
        }
        self.events.extend(errors.iter().filter(|error| !self.attribute_errors.contains(error)).map(Event::error));
        self.attribute_errors = errors;
        self.attributes = Some(new);
    }

    /// Sets the board up for an exercise, in place of attributes.
    pub(super) fn show(&mut self, reading: Reading, hints: Hints, code: Option<Code>, flipped: bool) {
        (self.record, self.is_loaded) = (Record::new(reading), true);
        (self.hints, self.sitting.code, self.flipped) = (hints, code, flipped);
        self.start_afresh();
    }

    /// Makes the next `configure` read the text again, even if it is the same.
    pub fn forget_source(&mut self) {
        self.has_read = false;
    }

    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.load_error.iter().chain(&self.attribute_errors)
    }

    pub fn notes(&self) -> Vec<String> {
        self.record.loaded.notes.iter().map(coach::note).collect()
    }

    /// The number of the Chess960 start that was asked for.
    pub fn start_number(&self) -> Option<String> {
        self.record.loaded.notes.iter().find_map(|note| match note {
            Note::ShuffledStart(number) => Some(number.to_string()),
            _ => None,
        })
    }

    /// Tells whether the text gave a position.
    fn load(&mut self, source: &Source, is_problem: bool) -> bool {
        // Any full-period step will do: a new start need only differ from the last.
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut findings = Vec::new();
        let reading = notation::read_with(source, self.seed >> 8, &mut |start| {
            let applies = is_problem && retro::check_rules(start).is_ok();
            if applies {
                findings = retro::impose(start);
            }
            applies
        });
        self.is_stale = reading.is_err();
        self.load_error = match reading {
            Ok(reading) => {
                self.record = Record::new(reading);
                self.findings = findings;
                self.shelved = None;
                self.is_loaded = true;
                self.record.loaded.stopped.as_ref().map(|fault| Error::of(fault, Some(&self.record.game)))
            }
            Err(fault) => Some(Error::of(&fault, None)),
        };
        self.events.extend(self.load_error.as_ref().map(Event::error));
        !self.is_stale
    }

    fn read_ply(&self, value: &Option<String>, errors: &mut Vec<Error>) -> usize {
        let last = self.record.loaded.game.plies();
        let Some(value) = value.as_deref().map(str::trim).filter(|value| !value.is_empty()) else { return last };
        value.parse().ok().map(|ply: u32| ply as usize).filter(|ply| *ply <= last).unwrap_or_else(|| {
            let error = Error::new("bad-value", text::bad_ply(notation::excerpt(value), last));
            errors.extend(self.load_error.is_none().then_some(error));
            last
        })
    }

    /// Shows the loaded game as it first opened.
    pub(super) fn open(&mut self) {
        self.record.restore(self.opening_ply);
        self.start_afresh();
        self.show_where_the_game_stopped();
    }

    /// A game with an illegal castle explains it at that move.
    pub(super) fn show_where_the_game_stopped(&mut self) {
        let Record { loaded, ply, .. } = &self.record;
        if let Some(Fault::Move { why: MoveFault::Refused(verdict), .. }) = &loaded.stopped
            && *ply == loaded.game.plies()
            && self.position() == loaded.game.end()
        {
            self.show_refusal(&verdict.clone());
        }
    }

    pub(super) fn shuffle(&mut self, start: String) {
        if self.load(&Source { fen: Some(start), pgn: None, rules: Some(self.position().rules.id.into()) }, false) {
            self.opening_ply = 0;
            self.open();
        }
    }
}
