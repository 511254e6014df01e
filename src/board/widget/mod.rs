//! `<castling-board>`: a board, and the attributes and text that it takes. Bad input never costs what is shown.

mod editing;
mod export;
mod handover;
mod loading;
mod opponent;
mod problem;
mod showing;
mod switching;
mod waiting;

pub use problem::Proof;
pub use showing::Showing;

use super::editor::{Editor, EditorAction};
use super::{Action, Attributes, BoardState, History, Settings};
use crate::browser::{Model, Shared};
use crate::chess::rule_sets::STANDARD;
use crate::chess::{Color, Position, Rules, Setup};
use crate::explain::report::{self, Report};
use crate::explain::review::Highlight;
use crate::explain::{Error, Event, Passage, message};
use crate::features::HAS_EXTRAS;
use crate::notation::games::Entry;
use crate::notation::{Note, Reading, Source, fen};
use crate::think::opponent::{Level, Request};
use crate::think::retro::Casebook;
use opponent::Wait;
use std::collections::VecDeque;
use waiting::Change;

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
    /// The opponent's answer to a request. `None` if it could not be loaded.
    Reply(Request, Option<usize>),
    AskOpponentAgain,
    /// One slice of time for the detective.
    Investigate,
    NewGame,
    ShowHighlight(Highlight),
    ToggleEditing,
    Edit(EditorAction),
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
    /// Of the page, which is evidence of a text's piece letters.
    pub language: Option<String>,
    /// Picks a random start.
    seed: u32,
    /// The text that is on the board, and the seed before it was read.
    shown: Option<(Source, u32)>,
    /// Empty unless the text holds several.
    games: Shared<Vec<Entry>>,
    chosen_game: usize,
    /// Those of a problem, or of the rights that an editable position wrongly claims.
    proofs: Vec<Proof>,
    casebook: Casebook,
    /// The changes that are held up by an open case, the oldest first.
    waiting: VecDeque<Change>,
    /// Whether to warn of rights that no game can have kept. An author's diagram is meant as it is, but a pasted one
    /// may be mistaken, so `editable` implies it.
    pub doubts_claims: bool,
    /// A start whose warnings are still to come.
    unchecked_claims: Option<Position>,
    /// The game that a switch of rules put aside.
    set_aside: Option<History>,
    editor: Option<Shared<Editor>>,
    /// The widget as it was before an edit took the place of its game.
    unedited: Option<Shared<BoardWidget>>,
    /// The position and the ply that the page knows of.
    announced: Option<(Position, usize)>,
    wait: Wait,
    level: Level,
    is_castling_the_goal: bool,
}

impl Model for BoardWidget {
    type Action = WidgetAction;

    fn update(&mut self, action: WidgetAction) {
        match action {
            action if !HAS_EXTRAS => self.act(action),
            WidgetAction::Investigate => self.investigate(),
            action => self.submit(Change::Act(action)),
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        let (mut events, now) = (self.board.take_events(), self.place());
        if !self.is_behind() && self.announced.replace(now.clone()).is_some_and(|known| known != now) {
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
            attribute_errors: Vec::new(),
            input: Input::Read,
            language: None,
            seed,
            shown: None,
            games: Shared::new(Vec::new()),
            chosen_game: 0,
            proofs: Vec::new(),
            casebook: Casebook::default(),
            waiting: VecDeque::new(),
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
            WidgetAction::ChooseGame(index) if HAS_EXTRAS => self.choose_game(index),
            _ if !self.is_loaded() => {}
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
                self.read(&Source { fen: Some(start), rules, ..Source::default() }, false);
            }
            _ if !HAS_EXTRAS => {}
            WidgetAction::Switch(rules) if self.editor.is_some() => self.edit(EditorAction::Rules(rules)),
            WidgetAction::Switch(rules) => _ = self.switch_rules(rules),
            WidgetAction::ShowStep(side, step) => self.show_step(side, step),
            WidgetAction::Reply(request, answer) => self.reply(&request, answer),
            WidgetAction::AskOpponentAgain => self.wait = Wait::ForReply,
            WidgetAction::NewGame => self.start_new_game(),
            WidgetAction::ShowHighlight(highlight) => self.show_highlight(highlight),
            WidgetAction::ToggleEditing => self.toggle_editing(),
            WidgetAction::Edit(action) => self.edit(action),
            WidgetAction::ChooseGame(_) | WidgetAction::Investigate => {}
        }
    }

    /// False until some text has given a position.
    pub fn is_loaded(&self) -> bool {
        self.shown.is_some()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.input_error().into_iter().chain(&self.attribute_errors)
    }

    /// After unreadable text, or an impossible edit, the board's game is not the one that was asked for.
    pub fn check_input(&self) -> Result<(), Error> {
        self.check_edit()?;
        if let Input::Unreadable(error) = &self.input { Err(error.clone()) } else { Ok(()) }
    }

    pub fn compares(&self) -> bool {
        self.is_loaded() && self.check_edit().is_ok() && self.asks_for(|given| given.compare)
    }

    pub fn fen(&self) -> Option<String> {
        (self.is_loaded() && self.check_edit().is_ok()).then(|| fen::write(self.board.position()))
    }

    pub fn notes(&self) -> &[Note] {
        &self.board.history.loaded().notes
    }

    /// The number of the Chess960 start that was asked for.
    pub fn start_number(&self) -> Option<u32> {
        self.notes().iter().find_map(|note| if let Note::ShuffledStart(number) = note { Some(*number) } else { None })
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
        if self.is_loaded() { self.check_edit() } else { Err(Error::new("no-position", message!("no-position"))) }
    }

    /// For the attributes that only a wasm with the extras can serve.
    fn asks_for(&self, is_given: fn(&Attributes) -> bool) -> bool {
        HAS_EXTRAS && self.attributes.as_ref().is_some_and(is_given)
    }

    fn place(&self) -> (Position, usize) {
        (self.board.position().clone(), self.board.history.ply())
    }

    fn input_error(&self) -> Option<&Error> {
        match &self.input {
            Input::Read => None,
            Input::Stopped(error) | Input::Unreadable(error) => Some(error),
        }
    }
}
