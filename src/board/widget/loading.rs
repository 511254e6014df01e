//! From attributes and text to a game on the board.

use super::waiting::Change;
use super::{BoardWidget, Input, Proof};
use crate::board::{Action, Attributes, History};
use crate::browser::Shared;
use crate::chess::Color;
use crate::explain::{Error, Event, proof};
use crate::features::HAS_EXTRAS;
use crate::notation::games::{self, Entry};
use crate::notation::{self, Note, Source};
use crate::think::retro;

impl BoardWidget {
    /// Applies whatever differs from the attributes last given. With `rereads`, even the same text is read again.
    pub fn configure(&mut self, new: Attributes, rereads: bool) {
        match HAS_EXTRAS {
            true => self.submit(Change::Configure { new, rereads }),
            false => self.apply_attributes(new, rereads),
        }
    }

    pub(super) fn apply_attributes(&mut self, new: Attributes, rereads: bool) {
        let old = self.attributes.replace(new.clone());
        let changed = |part: fn(&Attributes) -> &Option<String>| old.as_ref().is_none_or(|old| part(old) != part(&new));
        let mut errors = Vec::new();
        self.board.settings.hints = new.hints(&mut errors);
        let (is_flipped, code) = (new.is_flipped(&mut errors), new.code(&mut errors));
        new.is_for_reading(&mut errors);
        if changed(|given| &given.orientation) {
            self.board.settings.is_flipped = is_flipped;
        }
        if changed(|given| &given.touch_move) {
            self.board.set_code(code);
        } else if changed(|given| &given.hints) {
            self.board.settle();
        }
        let is_new_text =
            rereads || old.as_ref().is_none_or(|old| old.source != new.source || old.problem != new.problem);
        if is_new_text {
            if HAS_EXTRAS && self.is_loaded() {
                self.forget_waiting_acts();
            }
            self.read(&new.source, new.problem);
            self.find_games(&new.source);
        }
        let loaded = self.board.history.loaded();
        if HAS_EXTRAS && new.problem && self.is_loaded() {
            errors.extend(proof::check_rules(loaded.game.end()).err());
        }
        let (opening, fault) = new.opening(loaded);
        errors.extend(fault.filter(|_| self.input == Input::Read && self.chosen_game == 0 && self.unedited.is_none()));
        let is_new_place = is_new_text || changed(|given| &given.ply) || changed(|given| &given.variation);
        if is_new_place && !matches!(self.input, Input::Unreadable(_)) {
            self.board.history.opening = opening;
            self.show_opening();
        }
        self.configure_editor(&new);
        if HAS_EXTRAS {
            self.configure_opponent(&new, changed(|given| &given.orientation), &mut errors);
        }
        let fresh = errors.iter().filter(|error| !self.attribute_errors.contains(error));
        self.board.events.extend(fresh.cloned().map(Event::Failed));
        self.attribute_errors = errors;
    }

    /// Shows what a plain board can make of attributes that are meant for the extras, if that is free of faults.
    pub fn preview(&mut self, new: Attributes) {
        let mut trial = self.clone();
        trial.configure(new, false);
        if trial.errors().all(|error| self.errors().any(|known| known == error)) {
            *self = trial;
        }
    }

    /// The games of a text that holds several, and which of them is shown.
    pub fn games(&self) -> Option<(&Shared<Vec<Entry>>, usize)> {
        (HAS_EXTRAS && !self.games.is_empty()).then_some((&self.games, self.chosen_game))
    }

    pub(super) fn choose_game(&mut self, index: usize) {
        let (Some(Entry { text, .. }), Some(given)) = (self.games.get(index), self.attributes.clone()) else { return };
        let source = match given.source {
            Source { pgn: None, .. } => Source { fen: Some(text.clone()), ..given.source },
            _ => Source { pgn: Some(text.clone()), ..given.source },
        };
        let switched_to = self.set_aside.as_ref().map(|_| self.board.position().rules);
        self.chosen_game = index;
        self.read(&source, given.problem);
        self.show_opening();
        switched_to.into_iter().for_each(|rules| _ = self.switch_rules(rules));
    }

    fn find_games(&mut self, source: &Source) {
        let has_more = self.notes().iter().any(|note| matches!(note, Note::MoreGames | Note::MorePositions));
        // A fault in the first game hides the note, and must not hide the other games.
        let text = source.pgn.as_ref().or(source.fen.as_ref()).filter(|_| has_more || self.input != Input::Read);
        let games = text.filter(|_| HAS_EXTRAS).and_then(|text| games::split(text).ok());
        (self.games, self.chosen_game) = (Shared::new(games.filter(|all| all.len() > 1).unwrap_or_default()), 0);
    }

    pub(super) fn show_opening(&mut self) {
        self.editor = None;
        self.act_on_board(Action::Reset);
        self.look_at_proof();
    }

    pub(super) fn read(&mut self, source: &Source, is_problem: bool) {
        let seed_before = self.seed;
        // Any full-period step will do: a new start need only differ from the last.
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut findings = Vec::new();
        let on_page = Source { language: self.language.clone(), ..source.clone() };
        let reading = notation::read_with(&on_page, self.seed >> 8, &mut |start| {
            let applies = HAS_EXTRAS && is_problem && retro::applies_to(start);
            if applies {
                findings = self.casebook.impose(start);
            }
            applies
        });
        self.input = match reading {
            Ok(reading) => {
                let stopped = reading.stopped.as_ref().map(|fault| Error::of(fault, Some(&reading.game)));
                let before = self.board.load(History::new(reading));
                if HAS_EXTRAS && is_problem {
                    (self.proofs, self.unchecked_claims) = (Proof::of_problem(self.start(), &findings), None);
                } else if HAS_EXTRAS {
                    self.check_claims(self.start().clone());
                }
                self.follow_orientation_tag(&before);
                (self.shown, self.set_aside, self.unedited) = (Some((source.clone(), seed_before)), None, None);
                stopped.map_or(Input::Read, Input::Stopped)
            }
            Err(fault) => Input::Unreadable(Error::of(&fault, None)),
        };
        self.board.events.extend(self.input_error().cloned().map(Event::Failed));
    }

    /// The attribute overrules the tag. Between games that have neither, the board stays as the reader turned it.
    fn follow_orientation_tag(&mut self, before: &History) {
        let [old, new] = [before, &self.board.history].map(|history| history.loaded().header.orientation());
        if self.asks_for(|given| given.orientation.is_none()) && new.or(old).is_some() {
            self.board.settings.is_flipped = new == Some(Color::Black);
        }
    }
}
