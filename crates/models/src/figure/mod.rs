//! `<castling-figure>`: a diagram that answers back, with one sentence about one castle.

mod event;
mod line;
mod playing;
mod ranks;
mod showing;

pub use event::FigureEvent;
pub use line::{Line, LineRequest};
pub use showing::FigureShowing;

use crate::board::{Action, Hand, Hints, Remark, Settings, Subject, attributes};
use crate::{Effect, Model, Spot};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Game, Position, Square, Verdict};
use castling_rules::explain::Error;
use castling_rules::notation::{self, Drawing, fen};
use ranks::Ranks;
use std::rc::Rc;

/// Gives an attribute by its name.
pub type Given<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum FigureAction {
    Board(Action),
    /// Back to the author's position.
    Back,
    Replay,
}

#[derive(Clone)]
pub struct Figure {
    pub game: Game,
    /// False until some text has given a position.
    pub is_loaded: bool,
    pub caption: String,
    pub has_demo: bool,
    pub errors: Vec<Error>,
    /// The author's half-moves. The reader's come after them.
    opening: usize,
    hand: Hand,
    remark: Rc<Remark>,
    /// Counts remarks, so that a repeated one is animated and spoken again.
    serial: usize,
    settings: Settings,
    subject: Subject,
    drawings: Vec<Drawing>,
    ranks: Option<Ranks>,
    /// The reader must move for the other side, whose pieces `ranks` may hide.
    is_whole: bool,
    /// Those that are held against the position: `castle`, `marks` and `ranks`.
    placed: Rc<[String; 3]>,
    setting_errors: Vec<Error>,
    line: Rc<Line>,
    pending: Option<LineRequest>,
    /// A snapshot, which waits for the author's position.
    resumed: Vec<u8>,
    events: Vec<FigureEvent>,
    effects: Vec<Effect>,
}

impl Model for Figure {
    type Action = FigureAction;
    type Event = FigureEvent;
    type Request = LineRequest;

    fn update(&mut self, action: FigureAction) {
        match action {
            _ if !self.is_loaded || self.is_pending() => {}
            FigureAction::Board(action) => self.act(action),
            FigureAction::Back => {
                self.game.truncate(self.opening);
                self.is_whole = false;
                self.say(Remark::default());
                self.effects.push(Effect::CatchFocus(Spot::Cursor));
            }
            FigureAction::Replay => self.demonstrate(),
        }
    }

    fn take_events(&mut self) -> Vec<FigureEvent> {
        std::mem::take(&mut self.events)
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn request(&self) -> Option<LineRequest> {
        self.pending.clone()
    }

    fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    fn answer(&mut self, _: LineRequest, line: Line) {
        self.take_line(line);
    }
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            game: Game::new(Position::empty(&STANDARD)),
            is_loaded: false,
            caption: String::new(),
            has_demo: false,
            errors: Vec::new(),
            opening: 0,
            hand: Hand::default(),
            remark: Rc::default(),
            serial: 0,
            settings: Settings::default(),
            subject: Subject::default(),
            drawings: Vec::new(),
            ranks: None,
            is_whole: false,
            placed: Default::default(),
            setting_errors: Vec::new(),
            line: Rc::default(),
            pending: None,
            resumed: Vec::new(),
            events: Vec::new(),
            effects: Vec::new(),
        }
    }
}

impl Figure {
    /// The author's position and the reader's moves, so that they outlast a fault in another figure.
    pub fn snapshot(&self) -> Vec<u8> {
        let mut snapshot = fen::write(self.game.at(self.opening)).into_bytes();
        for ply in self.opening..self.game.plies() {
            snapshot.push(line::place_of_move(&self.game, ply).unwrap_or_default() as u8);
        }
        snapshot
    }

    /// It takes effect once the attributes have been read, if they give the same position.
    pub fn restore(&mut self, snapshot: Vec<u8>) {
        self.resumed = snapshot;
    }

    /// The reader's moves stay, unless the text was set. `seed` picks the start where a random one is asked for.
    pub fn configure(&mut self, given: Given, text_was_set: bool, seed: u32) {
        let errors = &mut self.setting_errors;
        errors.clear();
        self.settings = Settings {
            hints: Hints::read(&given("hints"), errors),
            is_flipped: attributes::is_flipped(&given("orientation"), errors),
        };
        (self.caption, self.has_demo) = (given("caption").unwrap_or_default(), given("demo").is_some());
        self.placed = Rc::new(["castle", "marks", "ranks"].map(|name| given(name).unwrap_or_default()));
        if text_was_set {
            self.errors.clear();
            self.read(["fen", "pgn", "rules"].map(given), seed);
        } else if !self.is_pending() {
            self.place_attributes();
        }
    }

    fn read(&mut self, [fen, pgn, rules]: [Option<String>; 3], seed: u32) {
        match notation::read_position(fen.as_deref().or(pgn.as_deref()), rules.as_deref()) {
            Some(position) if fen.is_none() || pgn.is_none() => self.show(Some(Game::new(position)), Line::default()),
            _ => self.pending = Some(LineRequest::Line { fen, pgn, rules, seed }),
        }
    }

    pub fn take_line(&mut self, line: Line) {
        self.show(line.game(), line);
    }

    pub fn fen(&self) -> Option<String> {
        (self.is_loaded && !self.is_pending()).then(|| fen::write(self.game.end()))
    }

    pub fn has_moved(&self) -> bool {
        self.game.plies() > self.opening
    }

    /// Text that cannot be read leaves the position that was there.
    fn show(&mut self, game: Option<Game>, line: Line) {
        if let Some(game) = game {
            (self.opening, self.game, self.is_loaded) = (game.plies(), game, true);
        }
        let (snapshot, start) = (std::mem::take(&mut self.resumed), fen::write(self.game.end()));
        for &place in snapshot.strip_prefix(start.as_bytes()).unwrap_or_default() {
            line::play_by_place(&mut self.game, place.into());
        }
        (self.line, self.pending, self.is_whole) = (line.into(), None, false);
        self.place_attributes();
    }

    fn place_attributes(&mut self) {
        let ([castle, marks, ranks], position) = (&*self.placed, self.game.at(self.opening));
        let mut errors = self.setting_errors.clone();
        errors.extend(self.line.error());
        let mut asked = Subject::read(castle).map_err(|error| errors.push(error)).unwrap_or_default();
        // A game that ends with an illegal castle is a figure of that castle.
        if let Some(plan) = self.line.refused.and_then(|place| position.plans(position.turn).into_iter().nth(place))
            && asked == Subject::default()
        {
            asked = Subject::of(&plan);
        }
        let verdict = asked.verdict(&self.game, self.opening);
        if verdict.is_none() && asked.king.is_some() && self.is_loaded {
            errors.push(Subject::misfit(castle));
        }
        self.drawings = attributes::drawings(marks, position.board.size, &mut errors);
        self.ranks = Ranks::read(ranks, position.board.size).map_err(|error| errors.push(error)).unwrap_or_default();
        let mut cursor = verdict.as_ref().map_or(Square::new(0, 0), |it| it.plan.special.king.from);
        cursor.rank = self.ranks.map_or(cursor.rank, |ranks| ranks.nearest(cursor.rank));
        self.hand.move_cursor(cursor);
        asked = verdict.map_or(asked, |it| Subject::of(&it.plan));
        let is_new = |error: &&Error| self.errors.iter().all(|known| known.code != error.code);
        self.events.extend(errors.iter().filter(is_new).cloned().map(FigureEvent::Failed));
        (self.subject, self.errors) = (asked, errors);
        self.say(Remark::default());
        self.demonstrate();
    }

    /// Empties the hand too.
    fn say(&mut self, remark: Remark) {
        self.hand.let_go();
        (self.remark, self.serial) = (remark.into(), self.serial.wrapping_add(1));
    }

    /// On the figure's own castle, whatever the reader has played since.
    fn verdict(&self) -> Option<Verdict> {
        // A king that has moved may have other squares to go to.
        let subjects = [self.subject, Subject { side: self.subject.side, ..Subject::default() }];
        subjects.iter().filter(|_| self.is_loaded).find_map(|subject| subject.verdict(&self.game, self.game.plies()))
    }

    fn demonstrate(&mut self) {
        if let Some(verdict) = self.verdict().filter(|_| self.has_demo && !self.has_moved()) {
            self.say(Remark::demonstrating(self.game.end(), &verdict, self.settings.hints));
        }
    }
}
