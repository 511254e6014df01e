//! check.html: "Why can't I castle?", answered from whatever the visitor has.

mod bringing;
pub mod interview;
mod link;
pub mod lone;
mod settings;
pub mod story;

pub use bringing::{Brought, Trouble, WayOut};
pub use link::EXAMPLES;
pub use settings::Setting;

use crate::board::{Action, BoardWidget, WidgetAction};
use crate::fetching::{FetchAction, Sites};
use crate::services::{Answer, Request, read_at_once};
use crate::storage::{Slot, Stores};
use crate::{Effect, Model, Shared, Spot};
use castling_rules::chess::{Color, Rules, Special};
use castling_rules::explain::{Error, Event, Passage, message};
use castling_rules::notation::excerpt;
use interview::{Interview, InterviewAction};
use lone::{Lone, LoneAction};
use story::Story;

#[derive(Clone, PartialEq, Debug)]
pub enum CheckAction {
    /// The address has this fragment now.
    Open(String),
    /// The answer is on the page for the first time.
    Appear,
    Type(String),
    Read(String),
    /// The browser would not give it, or it is empty.
    MissClipboard,
    /// A file is being read. Its number tells it from any that was chosen before.
    Await(u32),
    Arrive(u32, Result<Brought, Error>),
    Fetch(FetchAction),
    TakeWayOut,
    /// Which colour they were.
    Side(Color),
    See(usize, Special),
    Lone(LoneAction),
    /// Takes a position without its past to the editor.
    SetUp,
    StartInterview,
    Interview(InterviewAction),
    Board(WidgetAction),
    Set(Setting, String),
}

#[derive(Clone)]
pub enum Stage {
    Board,
    /// The board, under its game's story for this side. `None` asks which.
    Story(Option<Color>),
    Lone(Shared<Lone>),
    Interview(Interview),
}

#[derive(Clone)]
pub struct CheckPage {
    pub stage: Stage,
    pub board: Shared<BoardWidget>,
    /// In the box.
    pub text: String,
    pub is_text_unread: bool,
    /// What was taken from it.
    pub taken: Passage,
    pub trouble: Option<Trouble>,
    pub sites: Sites,
    pub awaited_file: Option<u32>,
    /// Counts the steps that Back undoes. Each move of a game is not one.
    pub entry: usize,
    /// The half-move that the link to the game pointed to.
    about: Option<usize>,
    /// The visitor's choices hold for the next text too. Rules that a text implied do not.
    picked_rules: Option<Rules>,
    letters: Option<String>,
    /// The board that made way for a problem, and the diagram that was taken from it.
    before_problem: Option<(Shared<BoardWidget>, String)>,
    /// What a link says of the view, until the board has read its game.
    unopened: Option<link::Parameters>,
    /// The address holds one game, so a reload would lose the others of a file.
    kept_text: Slot,
    turns: usize,
    effects: Vec<Effect>,
}

impl Model for CheckPage {
    type Action = CheckAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: CheckAction) {
        match action {
            CheckAction::Open(fragment) => self.open(&fragment),
            CheckAction::Appear if self.shows_sample() => {}
            CheckAction::Appear => self.effects = vec![Effect::Show(Spot::Board), Effect::Show(Spot::Brief)],
            CheckAction::Type(text) => (self.is_text_unread, self.text) = (!text.trim().is_empty(), text),
            CheckAction::MissClipboard => self.refuse(message!("check-no-clipboard").into(), None),
            CheckAction::Read(text) => self.read(text),
            CheckAction::Await(number) => (self.awaited_file, self.trouble) = (Some(number), None),
            CheckAction::Arrive(number, brought) if self.awaited_file == Some(number) => self.take_file(brought),
            CheckAction::Arrive(..) => {}
            CheckAction::Fetch(action) => self.fetch(action),
            CheckAction::TakeWayOut => self.take_way_out(),
            CheckAction::Side(side) => self.tell_story(side),
            CheckAction::See(ply, special) => self.see(ply, special),
            CheckAction::Lone(action) => self.on_lone(action),
            CheckAction::SetUp => self.set_up(),
            CheckAction::StartInterview => self.enter(Stage::Interview(Interview::default())),
            CheckAction::Interview(action) => {
                if let Stage::Interview(interview) = &mut self.stage {
                    interview.update(action);
                    self.entry += 1;
                    self.bring_forward();
                }
            }
            CheckAction::Board(action) => self.on_board(action),
            CheckAction::Set(setting, value) => self.set(setting, value),
        }
        self.catch_up();
    }

    fn turn(&self) -> usize {
        self.turns
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        [self.board.take_effects(), std::mem::take(&mut self.effects)].concat()
    }

    fn request(&self) -> Option<Request> {
        self.board.request()
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        self.board.answer(request, answer);
        self.catch_up();
    }
}

impl CheckPage {
    pub fn new(stores: &Stores, language: String, seed: u32, fragment: &str) -> Self {
        let (mut board, kept_text) = (BoardWidget::new(seed), Slot::new(&stores.tab, "check-text".into()));
        board.language = Some(language);
        let mut page = Self {
            stage: Stage::Board,
            board: Shared::new(board),
            text: kept_text.read(),
            is_text_unread: false,
            taken: Passage::default(),
            trouble: None,
            sites: Sites::default(),
            about: None,
            awaited_file: None,
            entry: 0,
            picked_rules: None,
            letters: None,
            before_problem: None,
            unopened: None,
            kept_text,
            turns: 0,
            effects: Vec::new(),
        };
        page.update(CheckAction::Open(fragment.into()));
        // A page that has just opened keeps the focus that the browser gave it.
        page.effects.clear();
        page
    }

    /// Of the line that is on the board.
    pub fn story(&self) -> Option<Story> {
        let Stage::Story(Some(side)) = self.stage else { return None };
        self.story_of(side)
    }

    pub fn asks_for_side(&self) -> bool {
        matches!(self.stage, Stage::Story(None)) && Color::ALL.iter().any(|side| self.story_of(*side).is_some())
    }

    /// White's name and Black's.
    pub fn players(&self) -> [Option<String>; 2] {
        ["White", "Black"].map(|side| self.board.board.history.loaded().header.tag(side).map(excerpt))
    }

    fn story_of(&self, side: Color) -> Option<Story> {
        let history = Some(&self.board.board.history).filter(|_| self.board.editor().is_none())?;
        Story::of(
            history.game(),
            side,
            history.loaded().refusal().filter(|_| *history.game() == history.loaded().game),
            self.about,
        )
    }

    fn tell_story(&mut self, side: Color) {
        self.stage = Stage::Story(Some(side));
        self.configure(|given| (given.castle, given.orientation) = (Some(side.to_string()), Some(side.to_string())));
        self.board.board.settings.is_flipped = side.is_black();
        if let Some(Story { ply, special, .. }) = self.story() {
            self.see(ply, special);
        }
        self.bring_forward();
    }

    fn see(&mut self, ply: usize, special: Special) {
        let side = if let Stage::Story(Some(side)) = self.stage { side } else { return };
        self.board.update(WidgetAction::Board(Action::Go(ply)));
        self.board.board.look_at(side);
        self.board.update(WidgetAction::Board(Action::Select(special)));
    }

    fn on_board(&mut self, action: WidgetAction) {
        // Each side has a story and a moment of its own.
        if action == WidgetAction::Board(Action::LookAtOtherSide) && self.story().is_some() {
            return self.tell_story(!self.board.board.viewed_side());
        }
        let (edits, rules) = (self.board.edits(), self.board.board.position().rules);
        let is_another_game = matches!(action, WidgetAction::ChooseGame(_) | WidgetAction::Shuffle(_));
        self.board.update(action);
        if is_another_game {
            read_at_once(&mut *self.board);
            self.board.hold_opponent();
            self.configure(|given| given.castle = None);
            self.enter(Stage::Story(None));
        }
        self.entry += usize::from(self.board.edits() > edits);
        if self.board.board.position().rules != rules && !is_another_game {
            self.follow_rules();
        }
    }

    fn on_lone(&mut self, action: LoneAction) {
        let Stage::Lone(lone) = &mut self.stage else { return };
        let (is_new_page, doubts) = (matches!(action, LoneAction::Side(_)), lone.doubts.len());
        let changes_answer = matches!(action, LoneAction::Put(..) | LoneAction::TurnRound) && lone.side.is_some();
        lone.update(action);
        self.effects.extend(changes_answer.then_some(Effect::Show(Spot::Brief)));
        self.effects.extend(lone.hand.picked.map(|_| Effect::Show(Spot::Answers)));
        // The next doubt has come under the finger.
        self.turns += usize::from(lone.doubts.len() != doubts);
        if is_new_page {
            self.entry += 1;
            self.bring_forward();
        }
    }

    /// Starts a step of the browser's history.
    fn enter(&mut self, stage: Stage) {
        (self.stage, self.trouble, self.about, self.awaited_file) = (stage, None, None, None);
        self.sites.offer(None);
        self.taken = Passage::default();
        self.entry += 1;
        self.bring_forward();
    }

    fn bring_forward(&mut self) {
        self.turns += 1;
        self.effects = vec![Effect::Show(Spot::Board), Effect::Show(Spot::Brief), Effect::Focus(Spot::Brief)];
    }

    /// The reader is part of this page, so only the prover and the computer's move are ever waited for.
    fn catch_up(&mut self) {
        if matches!(self.board.request(), Some(Request::Reader { .. })) {
            read_at_once(&mut *self.board);
        }
        if let Some(parameters) = self.unopened.take_if(|_| !self.board.is_pending()) {
            self.board.take_view(&|name| parameters.get(name));
        }
        self.board.take_events();
    }
}
