//! `<castling-board>`: a board, and the attributes and text that it takes. Bad input never costs what is shown.

use super::commentary::Remark;
use super::{Action, Attributes, BoardState, HAS_EXTRAS, Handover, Hints, History, Settings, position_under};
use crate::browser::Model;
use crate::chess::rule_sets::{self, STANDARD};
use crate::chess::{Position, Rules, Setup};
use crate::explain::report::{self, Report};
use crate::explain::{Error, Event, Message, Passage, message, proof};
use crate::notation::{self, Note, Reading, Source, fen};
use crate::think::retro::{self, Finding};

#[derive(Clone, PartialEq, Debug)]
pub enum WidgetAction {
    Board(Action),
    /// A Chess960 start, by number or `random`.
    Shuffle(String),
    /// Shows the position under other rules.
    Switch(Rules),
    /// A step of a problem's proof.
    ShowStep(Passage),
}

/// What the problemists' convention makes of one right.
#[derive(Clone, PartialEq)]
pub struct Proof {
    pub right: Message,
    pub is_disproved: bool,
    pub steps: Vec<Passage>,
}

/// What became of the latest text.
#[derive(Clone, PartialEq)]
enum Input {
    Read,
    /// The moves before the bad one are shown.
    Stopped(Error),
    /// The board still shows what it had before.
    Unreadable(Error),
}

#[derive(Clone)]
pub struct BoardWidget {
    pub board: BoardState,
    /// As last given.
    attributes: Option<Attributes>,
    attribute_errors: Vec<Error>,
    input: Input,
    /// Picks a random start.
    seed: u32,
    /// The text that is on the board, and the seed before it was read.
    shown: Option<(Source, u32)>,
    /// Empty unless the board is a problem.
    proofs: Vec<Proof>,
    /// The game that a switch of rules put aside.
    set_aside: Option<History>,
}

impl Model for BoardWidget {
    type Action = WidgetAction;

    fn update(&mut self, action: WidgetAction) {
        match action {
            _ if !self.is_loaded() => {}
            WidgetAction::Board(action) => self.board.update(action),
            WidgetAction::Shuffle(start) => {
                let rules = Some(self.board.position().rules.id.into());
                self.read(&Source { fen: Some(start), pgn: None, rules }, false);
            }
            WidgetAction::Switch(_) | WidgetAction::ShowStep(_) if !HAS_EXTRAS => {}
            WidgetAction::Switch(rules) => self.switch_rules(rules),
            WidgetAction::ShowStep(step) => {
                self.board.update(Action::Go(0));
                let text = Passage::default().pointing_at(step.marks.clone());
                self.board.commentary.say(Remark { text, spoken: step, ..Remark::default() });
            }
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.board.take_events()
    }
}

impl BoardWidget {
    pub fn new(seed: u32) -> Self {
        let nothing = Reading::of(Setup::empty(STANDARD.size), Position::empty(&STANDARD));
        Self {
            board: BoardState::new(nothing, Settings::default()),
            attributes: None,
            attribute_errors: Vec::new(),
            input: Input::Read,
            seed,
            shown: None,
            proofs: Vec::new(),
            set_aside: None,
        }
    }

    /// Applies whatever differs from the attributes last given. With `rereads`, even the same text is read again.
    pub fn configure(&mut self, new: Attributes, rereads: bool) {
        let old = self.attributes.take();
        let changed = |part: fn(&Attributes) -> &Option<String>| old.as_ref().is_none_or(|old| part(old) != part(&new));
        let mut errors = Vec::new();
        self.board.settings.hints = new.hints(&mut errors);
        let (is_flipped, code) = (new.is_flipped(&mut errors), new.code(&mut errors));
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
            self.read(&new.source, new.problem);
        }
        let loaded = &self.board.history.loaded().game;
        if HAS_EXTRAS && new.problem && self.is_loaded() {
            errors.extend(proof::check_rules(loaded.end()).err());
        }
        self.board.history.opening_ply = new.ply(loaded.plies()).unwrap_or_else(|error| {
            errors.extend((self.input == Input::Read).then_some(error));
            loaded.plies()
        });
        if (is_new_text || changed(|given| &given.ply)) && !matches!(self.input, Input::Unreadable(_)) {
            self.board.update(Action::Reset);
        }
        let fresh = errors.iter().filter(|error| !self.attribute_errors.contains(error));
        self.board.events.extend(fresh.cloned().map(Event::Failed));
        (self.attribute_errors, self.attributes) = (errors, Some(new));
    }

    /// False until some text has given a position.
    pub fn is_loaded(&self) -> bool {
        self.shown.is_some()
    }

    pub fn hand_over(&self) -> Handover {
        let history = &self.board.history;
        Handover {
            attributes: self.attributes.clone().unwrap_or_default(),
            shown: self.shown.clone(),
            moves: history.moves().to_vec(),
            ply: history.ply(),
            is_flipped: self.board.settings.is_flipped,
        }
    }

    /// Goes on where another wasm's board stopped. The page has had its events already.
    pub fn take_over(&mut self, Handover { attributes, shown, moves, ply, is_flipped }: Handover) {
        self.configure(attributes, true);
        if let Some((source, seed)) = shown {
            let (input, opening_ply) = (self.input.clone(), self.board.history.opening_ply);
            self.seed = seed;
            self.read(&source, false);
            self.board.history.replay(&moves);
            self.board.update(Action::Go(ply));
            if !matches!(input, Input::Unreadable(_)) {
                self.board.history.opening_ply = opening_ply;
            } else {
                self.input = input;
            }
        }
        self.board.settings.is_flipped = is_flipped;
        self.take_events();
    }

    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.input_error().into_iter().chain(&self.attribute_errors)
    }

    /// After unreadable text the board shows something else than what was asked for.
    pub fn check_input(&self) -> Result<(), Error> {
        if let Input::Unreadable(error) = &self.input { Err(error.clone()) } else { Ok(()) }
    }

    pub fn compares(&self) -> bool {
        HAS_EXTRAS && self.is_loaded() && self.attributes.as_ref().is_some_and(|attributes| attributes.compare)
    }

    pub fn fen(&self) -> Option<String> {
        self.is_loaded().then(|| fen::write(self.board.position()))
    }

    pub fn notes(&self) -> &[Note] {
        &self.board.history.loaded().notes
    }

    /// The number of the Chess960 start that was asked for.
    pub fn start_number(&self) -> Option<u32> {
        self.notes().iter().find_map(|note| if let Note::ShuffledStart(number) = note { Some(*number) } else { None })
    }

    /// About the start of the game. With hints off they would give the answer away.
    pub fn proofs(&self) -> &[Proof] {
        let is_shown = self.board.settings.hints == Hints::Always && retro::applies_to(self.board.position());
        if HAS_EXTRAS && is_shown { &self.proofs } else { &[] }
    }

    /// The element's `explain()`.
    pub fn explain(&self) -> Result<Report, Error> {
        self.check_input()?;
        Ok(report::position(self.board.history.game(), self.board.history.ply(), self.notes()))
    }

    /// The element's `play()`.
    pub fn play(&mut self, written: &str) -> Result<(), Error> {
        if self.is_loaded() {
            self.board.play_written(written)
        } else {
            Err(Error::new("no-position", message!("no-position")))
        }
    }

    fn input_error(&self) -> Option<&Error> {
        match &self.input {
            Input::Read => None,
            Input::Stopped(error) | Input::Unreadable(error) => Some(error),
        }
    }

    fn read(&mut self, source: &Source, is_problem: bool) {
        let seed_before = self.seed;
        // Any full-period step will do: a new start need only differ from the last.
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut findings = Vec::new();
        let reading = notation::read_with(source, self.seed >> 8, &mut |start| {
            let applies = HAS_EXTRAS && is_problem && retro::applies_to(start);
            if applies {
                findings = retro::impose(start);
            }
            applies
        });
        self.input = match reading {
            Ok(reading) => {
                let stopped = reading.stopped.as_ref().map(|fault| Error::of(fault, Some(&reading.game)));
                self.proofs = findings
                    .iter()
                    .filter(|_| HAS_EXTRAS)
                    .map(|finding| Proof::of(reading.game.at(0), finding))
                    .collect();
                self.board.load(History::new(reading));
                (self.shown, self.set_aside) = (Some((source.clone(), seed_before)), None);
                stopped.map_or(Input::Read, Input::Stopped)
            }
            Err(fault) => Input::Unreadable(Error::of(&fault, None)),
        };
        self.board.events.extend(self.input_error().cloned().map(Event::Failed));
    }

    fn switch_rules(&mut self, rules: Rules) {
        let under = |rules| position_under(&self.board.history, rules);
        let Some(position) = under(rules).filter(|_| rules != self.board.position().rules) else { return };
        let starts = rule_sets::ALL.iter().copied().filter_map(under).collect();
        // Coming back to the rules of a game, at the same position, brings its moves back.
        let kept = self.set_aside.take_if(|kept| *kept.position() == position);
        let fresh = || History::after_switch(Reading::of(fen::setup(&position), position), starts);
        let left = self.board.load(kept.unwrap_or_else(fresh));
        let length = left.moves().len();
        if length > 0 && self.set_aside.as_ref().is_none_or(|kept| kept.moves().len() <= length) {
            self.set_aside = Some(left);
        }
    }
}

impl Proof {
    fn of(position: &Position, finding: &Finding) -> Self {
        let right = proof::right(finding.color, finding.wing);
        Self { right, is_disproved: finding.is_disproved(), steps: proof::steps(position, finding) }
    }
}
