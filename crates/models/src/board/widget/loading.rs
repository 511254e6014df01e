//! From attributes and text to a game on the board.

use super::{BoardWidget, Input};
use crate::board::{Action, Attributes, Hints, History, Subject};
use crate::services::{Read, Request};
use crate::{Model, Shared};
use castling_rules::chess::{Color, NodeId, Position, Rules};
use castling_rules::explain::{Error, Event, ListedGame, report};
use castling_rules::notation::Source;
use castling_think::verdicts::Proof;
use castling_think::{proof, retro};

/// A text on its way to the board.
#[derive(Clone, PartialEq)]
pub(super) struct Load {
    source: Source,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Attributes,
    /// One of a text's games, with the rules that the reader has switched to.
    Menu(Option<Rules>),
    Shuffler,
    Editor,
}

impl BoardWidget {
    /// Applies whatever differs from the attributes last given. With `rereads`, even the same text is read again.
    pub fn configure(&mut self, new: Attributes, rereads: bool) {
        let old = self.attributes.replace(new.clone());
        let changed = |part: fn(&Attributes) -> &Option<String>| old.as_ref().is_none_or(|old| part(old) != part(&new));
        let mut errors = Vec::new();
        self.board.settings.hints = Hints::read(&new.hints, &mut errors);
        let (is_flipped, code) = (new.is_flipped(&mut errors), new.code(&mut errors));
        new.is_for_reading(&mut errors);
        self.board.subject = new.subject(&mut errors);
        if changed(|given| &given.orientation) {
            self.board.settings.is_flipped = is_flipped;
        }
        if changed(|given| &given.touch_move) {
            self.board.set_code(code);
        } else if changed(|given| &given.hints) {
            self.board.settle();
        }
        self.configure_opponent(&new, changed(|given| &given.orientation), &mut errors);
        self.configure_editor(&new);
        self.report_new(&errors);
        self.setting_errors = errors;
        if rereads || old.as_ref().is_none_or(|old| old.source != new.source || old.problem != new.problem) {
            self.answers.clear();
            self.read(new.source, Origin::Attributes);
        } else if !self.is_pending() && (changed(|given| &given.ply) || changed(|given| &given.variation)) {
            self.go_to_opening();
        } else if !self.is_pending() {
            self.check_place();
            if changed(|given| &given.castle) || old.as_ref().is_some_and(|old| old.demo != new.demo) {
                self.demonstrate();
            }
        }
    }

    /// Not in the middle of a move under touch-move, whose ruling must stay in sight.
    pub fn may_demonstrate(&self) -> bool {
        self.is_loaded && self.asks_for(|given| given.demo) && self.board.touch_move.in_progress().is_none()
    }

    pub(super) fn demonstrate(&mut self) {
        let (history, side) = (&self.board.history, Some(self.board.viewed_side()));
        if self.may_demonstrate()
            && let Some(verdict) = (Subject { side, ..self.board.subject }).verdict(history.game(), history.ply())
        {
            self.board.demonstrate(&verdict);
        }
    }

    fn report_new(&mut self, errors: &[Error]) {
        let fresh: Vec<_> =
            errors.iter().filter(|error| !self.errors().any(|known| known == *error)).cloned().collect();
        self.board.events.extend(fresh.into_iter().map(Event::Failed));
    }

    /// Holds the attributes against the game, and gives the move to which `ply` and `variation` point.
    fn check_place(&mut self) -> NodeId {
        let (loaded, given) = (self.board.history.loaded(), self.attributes.clone().unwrap_or_default());
        let (opening, fault) = given.opening(loaded);
        let fault = fault.filter(|_| self.input == Input::Read && self.chosen_game == 0 && self.unedited.is_none());
        let misfit = proof::check_rules(loaded.game.end()).err().filter(|_| given.problem && self.is_loaded);
        let mut errors: Vec<_> = misfit.into_iter().chain(fault).collect();
        given.drawings(loaded.game.end().board.size, &mut errors);
        self.report_new(&errors);
        self.place_errors = errors;
        opening
    }

    fn go_to_opening(&mut self) {
        let opening = self.check_place();
        if !matches!(self.input, Input::Unreadable(_)) {
            self.board.history.opening = opening;
            self.show_opening();
        }
    }

    /// The games of a text that holds several, and which of them is shown.
    pub fn games(&self) -> Option<(&Shared<Vec<ListedGame>>, usize)> {
        (!self.games.is_empty()).then_some((&self.games, self.chosen_game))
    }

    pub(super) fn choose_game(&mut self, index: usize) {
        let (Some(game), Some(given)) = (self.games.get(index), self.attributes.clone()) else { return };
        let source = match given.source {
            Source { pgn: None, .. } => Source { fen: Some(game.text.clone()), ..given.source },
            _ => Source { pgn: Some(game.text.clone()), ..given.source },
        };
        self.chosen_game = index;
        self.read(source, Origin::Menu(self.set_aside.as_ref().map(|_| self.board.position().rules)));
    }

    pub(super) fn show_opening(&mut self) {
        self.editor = None;
        self.act_on_board(Action::Reset);
        self.demonstrate();
        self.look_at_proof();
    }

    pub(super) fn read(&mut self, source: Source, origin: Origin) {
        // Any full-period step will do: a new start need only differ from the last.
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.try_loading(Load { source: Source { language: self.language.clone(), ..source }, origin });
    }

    pub(super) fn try_loading(&mut self, load: Load) {
        let ((reading, games), proofs) = match self.resolve(&load.source) {
            Ok(resolved) => resolved,
            Err(request) => return self.input = Input::Pending(load, request),
        };
        self.input = match reading {
            Ok(reading) => {
                let stopped = report::stop(&reading);
                let before = self.board.load(History::new(reading));
                self.follow_orientation_tag(&before);
                (self.is_loaded, self.proofs, self.set_aside) = (true, proofs, None);
                self.unedited.take_if(|_| load.origin != Origin::Editor);
                self.check_claims();
                stopped.map_or(Input::Read, Input::Stopped)
            }
            Err(fault) => Input::Unreadable(Error::of(&fault, None)),
        };
        self.board.events.extend(self.input_error().cloned().map(Event::Failed));
        match load.origin {
            Origin::Attributes => {
                (self.games, self.chosen_game) = (Shared::new(games), 0);
                self.go_to_opening();
                self.resume();
            }
            Origin::Menu(rules) => {
                self.show_opening();
                rules.into_iter().for_each(|rules| _ = self.switch_rules(rules));
            }
            Origin::Shuffler => {}
            Origin::Editor => self.show_edit(),
        }
    }

    /// A problem is read twice: for its diagram, and then with the rights that the prover grants.
    fn resolve(&self, source: &Source) -> Result<(Read, Vec<Proof>), Box<Request>> {
        let read = self.answers.read(source, self.seed >> 8)?;
        let start = read.0.as_ref().ok().map(|reading| reading.game.at(0));
        let Some(start) = start.filter(|start| self.is_problem() && retro::applies_to(start)) else {
            return Ok((read, Vec::new()));
        };
        let verdicts = self.answers.prove(&Position { rights: Default::default(), ..start.clone() })?;
        let granted = Source { grant: Some(verdicts.grant), ..source.clone() };
        Ok((self.answers.read(&granted, self.seed >> 8)?, verdicts.proofs))
    }

    /// The attribute overrules the tag. Between games that have neither, the board stays as the reader turned it.
    fn follow_orientation_tag(&mut self, before: &History) {
        let [old, new] = [before, &self.board.history].map(|history| history.loaded().header.orientation());
        let is_free = self.board.opponent.is_none() && self.asks_for(|given| given.orientation.is_none());
        if is_free && new.or(old).is_some() {
            self.board.settings.is_flipped = new == Some(Color::Black);
        }
    }
}
