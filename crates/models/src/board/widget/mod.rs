//! `<castling-board>`: a board, and the attributes and text that it takes. Bad input never costs what is shown.

mod editing;
mod export;
mod loading;
mod opponent;
mod problem;
mod showing;
mod snapshot;
mod switching;
mod view_link;

pub use showing::Showing;
pub use snapshot::Snapshot;

use super::editor::{Editor, EditorAction};
use super::{Action, Attributes, BoardState, History, Mood, Settings};
use crate::services::{Answer, Answers, Request};
use crate::{Effect, Model, Shared, Spot};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Color, Position, Rules, Setup};
use castling_rules::explain::report::{self, Report};
use castling_rules::explain::review::Highlight;
use castling_rules::explain::{Error, Event, ListedGame, Passage, message};
use castling_rules::notation::{Note, Reading, Source, fen};
use castling_think::opponent::Level;
use castling_think::verdicts::Proof;
use loading::{Load, Origin};
use opponent::Wait;

#[derive(Clone, PartialEq, Debug)]
pub enum WidgetAction {
    Board(Action),
    /// A Chess960 start, by number or `random`.
    Shuffle(String),
    /// Shows the game, or else the position, under other rules.
    Switch(Rules),
    /// A step of the proof about this side's right.
    ShowStep(Color, Passage),
    /// One of the games in the text.
    ChooseGame(usize),
    NewGame,
    LetOpponentMove,
    /// Plays the demonstration again.
    Replay,
    ShowHighlight(Highlight),
    ToggleEditing,
    Edit(EditorAction),
}

/// What became of the latest text.
#[derive(Clone, PartialEq)]
enum Input {
    Read,
    /// It waits for a service. The board still shows what it had before.
    Pending(Load, Box<Request>),
    /// The moves before the bad one are shown.
    Stopped(Error),
    /// The board still shows what it had before.
    Unreadable(Error),
}

#[derive(Clone)]
pub struct BoardWidget {
    pub board: BoardState,
    /// As last given.
    pub attributes: Option<Attributes>,
    setting_errors: Vec<Error>,
    /// Of the attributes that are held against the game.
    place_errors: Vec<Error>,
    answers: Answers,
    snapshot: Option<Snapshot>,
    effects: Vec<Effect>,
    input: Input,
    /// Of the page, which is evidence of a text's piece letters.
    pub language: Option<String>,
    /// Picks a random start.
    seed: u32,
    /// False until some text has given a position.
    pub is_loaded: bool,
    /// Empty unless the text holds several.
    games: Shared<Vec<ListedGame>>,
    chosen_game: usize,
    /// Those of a problem, or of the rights that an editable position wrongly claims.
    proofs: Vec<Proof>,
    /// Whether to warn of rights that no game can have kept. An author's diagram is meant as it is, but a pasted one
    /// may be mistaken, so `editable` implies it.
    pub doubts_claims: bool,
    /// For warnings that are still to come.
    unchecked_claims: Option<Box<Request>>,
    /// The game that a switch of rules put aside.
    set_aside: Option<History>,
    editor: Option<Shared<Editor>>,
    /// The widget as it was before the last edit took the place of its game.
    unedited: Option<Shared<BoardWidget>>,
    /// The position and the ply that the page knows of.
    announced: Option<(Position, usize)>,
    wait: Wait,
    level: Level,
    is_castling_the_goal: bool,
}

impl Model for BoardWidget {
    type Action = WidgetAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: WidgetAction) {
        let (remark, was_editing) = (self.board.commentary.serial(), self.editor.is_some());
        let is_on_board = matches!(action, WidgetAction::Board(Action::Tap(_) | Action::Drop(..) | Action::Press));
        let leads_to_board =
            matches!(action, WidgetAction::Switch(_) | WidgetAction::NewGame | WidgetAction::Board(Action::See(_)));
        self.act(action);
        let has_news = self.board.commentary.remark.mood != Mood::Plain || self.board.hand.chooser.is_some();
        if leads_to_board || was_editing != self.editor.is_some() {
            self.effects.push(Effect::Show(Spot::Board));
        } else if is_on_board && has_news && remark != self.board.commentary.serial() {
            self.effects.push(Effect::Show(Spot::Status));
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn request(&self) -> Option<Request> {
        match &self.input {
            Input::Pending(_, request) => Some(*request.clone()),
            _ => self.move_request().or(self.unchecked_claims.as_deref().cloned()),
        }
    }

    fn is_pending(&self) -> bool {
        matches!(self.input, Input::Pending(..))
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        if let Answer::Move(index) = answer {
            return self.reply(index);
        }
        self.answers.add(request, answer);
        match self.input.clone() {
            Input::Pending(load, _) => self.try_loading(load),
            _ => self.check_claims(),
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        let (mut events, now) = (self.board.take_events(), self.place());
        if !self.is_pending() && self.announced.replace(now.clone()).is_some_and(|known| known != now) {
            events.push(Event::Shown { fen: fen::write(&now.0), ply: now.1 });
        }
        events
    }
}

impl BoardWidget {
    pub fn new(seed: u32) -> Self {
        let nothing = Reading::of(Setup::empty(STANDARD.size), Position::empty(&STANDARD));
        Self {
            board: BoardState::new(nothing, Settings::default()),
            attributes: None,
            setting_errors: Vec::new(),
            place_errors: Vec::new(),
            answers: Answers::default(),
            snapshot: None,
            effects: Vec::new(),
            input: Input::Read,
            language: None,
            seed,
            is_loaded: false,
            games: Shared::new(Vec::new()),
            chosen_game: 0,
            proofs: Vec::new(),
            doubts_claims: false,
            unchecked_claims: None,
            set_aside: None,
            editor: None,
            unedited: None,
            announced: None,
            wait: Wait::default(),
            level: Level::Steady,
            is_castling_the_goal: false,
        }
    }

    fn act(&mut self, action: WidgetAction) {
        match action {
            WidgetAction::ChooseGame(index) => self.choose_game(index),
            WidgetAction::Board(Action::Flip) if self.editor.is_none() => self.board.update(Action::Flip),
            _ if !self.is_loaded || self.is_pending() && self.editor.is_none() => {}
            WidgetAction::Board(action) if self.editor().is_some() => self.edit(EditorAction::Board(action)),
            WidgetAction::Board(Action::Undo) if self.would_undo_edit() => self.undo_edit(),
            WidgetAction::Board(action) => {
                self.act_on_board(action);
                if action == Action::Reset {
                    self.look_at_proof();
                }
            }
            WidgetAction::Shuffle(start) => {
                let rules = Some(self.board.position().rules.id.into());
                self.read(Source { fen: Some(start), rules, ..Source::default() }, Origin::Shuffler);
            }
            WidgetAction::Switch(rules) if self.editor.is_some() => self.edit(EditorAction::Rules(rules)),
            WidgetAction::Switch(rules) => _ = self.switch_rules(rules),
            WidgetAction::ShowStep(side, step) => self.show_step(side, step),
            WidgetAction::NewGame => self.start_new_game(),
            WidgetAction::LetOpponentMove => self.wait = Wait::ForReply,
            WidgetAction::Replay => self.demonstrate(),
            WidgetAction::ShowHighlight(highlight) => self.show_highlight(highlight),
            WidgetAction::ToggleEditing => self.toggle_editing(),
            WidgetAction::Edit(action) => self.edit(action),
        }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.input_error().into_iter().chain(&self.setting_errors).chain(&self.place_errors)
    }

    /// After unreadable text, or an impossible edit, the board's game is not the one that was asked for.
    pub fn check_input(&self) -> Result<(), Error> {
        self.check_edit()?;
        if let Input::Unreadable(error) = &self.input { Err(error.clone()) } else { Ok(()) }
    }

    pub fn compares(&self) -> bool {
        self.is_loaded && self.check_edit().is_ok() && self.asks_for(|given| given.compare)
    }

    pub fn fen(&self) -> Option<String> {
        (self.is_loaded && !self.is_pending() && self.check_edit().is_ok()).then(|| fen::write(self.board.position()))
    }

    pub fn notes(&self) -> &[Note] {
        &self.board.history.loaded().notes
    }

    /// The element's `explain()`.
    pub fn explain(&self) -> Result<Report, Error> {
        self.check_input()?;
        Ok(report::position(self.board.history.game(), self.board.history.ply(), self.notes()))
    }

    /// The element's `play()`.
    pub fn play(&mut self, written: &str) -> Result<(), Error> {
        self.check_position()?;
        (self.editor, self.wait) = (None, Wait::ForReply);
        self.board.play_written(written)
    }

    fn check_position(&self) -> Result<(), Error> {
        if self.is_loaded { self.check_edit() } else { Err(Error::new("no-position", message!("no-position"))) }
    }

    fn asks_for(&self, is_given: fn(&Attributes) -> bool) -> bool {
        self.attributes.as_ref().is_some_and(is_given)
    }

    fn place(&self) -> (Position, usize) {
        (self.board.position().clone(), self.board.history.ply())
    }

    fn input_error(&self) -> Option<&Error> {
        match &self.input {
            Input::Read | Input::Pending(..) => None,
            Input::Stopped(error) | Input::Unreadable(error) => Some(error),
        }
    }
}
