//! `<castling-figure>`: a diagram that answers back, with one sentence about one castle.

mod ranks;
mod showing;

pub use showing::FigureShowing;

use crate::board::{Action, Attributes, BoardState, History, Settings, Subject};
use crate::services::{Answer, Answers, Request};
use crate::{Effect, Model, Spot};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Position, Setup, Verdict};
use castling_rules::explain::{Error, Event};
use castling_rules::notation::{Drawing, Reading, Source, fen};
use ranks::Ranks;

#[derive(Clone, Default, PartialEq, Debug)]
pub struct FigureAttributes {
    pub board: Attributes,
    pub ranks: Option<String>,
    pub caption: String,
}

impl FigureAttributes {
    pub fn read(get: &dyn Fn(&str) -> Option<String>) -> Self {
        Self { board: Attributes::read(get), ranks: get("ranks"), caption: get("caption").unwrap_or_default() }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum FigureAction {
    Board(Action),
    /// Back to the author's position.
    Back,
    Replay,
}

#[derive(Clone)]
pub struct Figure {
    pub board: BoardState,
    pub given: FigureAttributes,
    /// False until some text has given a position.
    pub is_loaded: bool,
    /// Of the page, which is evidence of a text's piece letters.
    pub language: Option<String>,
    seed: u32,
    answers: Answers,
    pending: Option<Box<Request>>,
    text_error: Option<Error>,
    errors: Vec<Error>,
    drawings: Vec<Drawing>,
    ranks: Option<Ranks>,
    /// The board's remark is only that a move was played.
    has_just_moved: bool,
    events: Vec<Event>,
    effects: Vec<Effect>,
}

impl Model for Figure {
    type Action = FigureAction;

    fn update(&mut self, action: FigureAction) {
        let (node, remark) = (self.board.history.node(), self.board.commentary.serial());
        match action {
            _ if !self.is_loaded || self.is_pending() => {}
            FigureAction::Board(action) => self.board.update(action),
            FigureAction::Back => {
                self.board.history.reset();
                self.board.settle();
                self.effects.push(Effect::CatchFocus(Spot::Cursor));
            }
            FigureAction::Replay => self.demonstrate(),
        }
        if remark != self.board.commentary.serial() {
            self.has_just_moved = node != self.board.history.node() && self.has_moved();
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.events.append(&mut self.board.take_events());
        std::mem::take(&mut self.events)
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn request(&self) -> Option<Request> {
        self.pending.as_deref().cloned()
    }

    fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        self.answers.add(request, answer);
        self.load();
    }
}

impl Figure {
    /// `seed` picks the start where a random one is asked for.
    pub fn new(seed: u32) -> Self {
        let nothing = Reading::of(Setup::empty(STANDARD.size), Position::empty(&STANDARD));
        Self {
            board: BoardState::new(nothing, Settings::default()),
            given: FigureAttributes::default(),
            is_loaded: false,
            language: None,
            seed,
            answers: Answers::default(),
            pending: None,
            text_error: None,
            errors: Vec::new(),
            drawings: Vec::new(),
            ranks: None,
            has_just_moved: false,
            events: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// The reader's moves stay, unless the text was set.
    pub fn configure(&mut self, given: FigureAttributes, text_was_set: bool) {
        self.given = given;
        if text_was_set {
            self.answers.clear();
            self.load();
        } else if !self.is_pending() {
            self.apply_settings();
        }
    }

    pub fn errors(&self) -> &[Error] {
        &self.errors
    }

    pub fn fen(&self) -> Option<String> {
        (self.is_loaded && !self.is_pending()).then(|| fen::write(self.board.position()))
    }

    pub fn has_moved(&self) -> bool {
        self.board.history.node() != self.board.history.opening
    }

    /// Text that cannot be read leaves the position that was there.
    fn load(&mut self) {
        let source = Source { language: self.language.clone(), ..self.given.board.source.clone() };
        let reading = match self.answers.read(&source, self.seed) {
            Ok((reading, _)) => reading,
            Err(request) => return self.pending = Some(request),
        };
        self.pending = None;
        self.text_error = match reading {
            Ok(reading) => {
                let stopped = reading.stopped.as_ref().map(|fault| Error::of(fault, Some(&reading.game)));
                self.board.load(History::new(reading));
                self.is_loaded = true;
                // A game that ends with an illegal castle is a figure of that castle.
                stopped.filter(|_| self.board.history.refusal_here().is_none())
            }
            Err(fault) => Some(Error::of(&fault, None)),
        };
        self.apply_settings();
    }

    fn apply_settings(&mut self) {
        let (given, history) = (&self.given.board, &self.board.history);
        let (game, ply) = (&history.loaded().game, history.loaded().opening_ply());
        let (size, mut errors) = (game.end().board.size, Vec::from_iter(self.text_error.clone()));
        let asked = given.subject(&mut errors);
        let refused = history.refusal_here().filter(|_| asked == Subject::default()).cloned();
        let verdict = refused.or_else(|| asked.verdict(game, ply));
        if verdict.is_none() && asked.king.is_some() {
            errors.push(Subject::misfit(given.castle.as_deref().unwrap_or_default()));
        }
        self.board.settings = Settings { hints: given.hints(&mut errors), is_flipped: given.is_flipped(&mut errors) };
        self.drawings = given.drawings(size, &mut errors);
        self.ranks = Ranks::read(self.given.ranks.as_deref(), size).map_err(|it| errors.push(it)).unwrap_or_default();
        self.board.subject = verdict.as_ref().map_or(asked, Subject::of);
        self.board.settle();
        self.has_just_moved = false;
        if let Some(verdict) = verdict {
            self.board.hand.move_cursor(verdict.plan.special.king.from);
        }
        self.events.extend(errors.iter().filter(|error| !self.errors.contains(error)).cloned().map(Event::Failed));
        self.errors = errors;
        self.demonstrate();
    }

    /// On the figure's own castle, whatever the reader has played since.
    fn verdict(&self) -> Option<Verdict> {
        let (subject, game, ply) = (self.board.subject, self.board.history.game(), self.board.history.ply());
        // A king that has moved may have other squares to go to.
        subject.verdict(game, ply).or_else(|| Subject { side: subject.side, ..Subject::default() }.verdict(game, ply))
    }

    fn demonstrate(&mut self) {
        if let Some(verdict) = self.verdict().filter(|_| self.given.board.demo && !self.has_moved()) {
            self.board.demonstrate(&verdict);
        }
    }
}
