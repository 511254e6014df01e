//! Sets a position up by hand. Anything may be placed; what is impossible is explained, and stays to be mended.

use super::{Action, BoardState, History, Man, Panel, Pose, Scene, Settings};
use crate::Model;
use castling_rules::chess::{
    Adjustment, Board, Color, Misfit, Piece, Position, Role, Rules, Setup, Square, Wing, rule_sets,
};
use castling_rules::explain::{Error, Mark, Message, Passage, Tone, facts, message};
use castling_rules::notation::{Fault, Reading, Source, fen};
use castling_think::retro;

const MAX_UNDO: usize = 100;
/// Both sides may castle, and one more man can change that.
const FIRST_POSITION: &str = "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1";

/// What a tap on a square does. A drag always moves the man.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Tool {
    Move,
    Place(Piece),
    Erase,
}

#[derive(Clone, PartialEq, Debug)]
pub enum EditorAction {
    Board(Action),
    Take(Tool),
    Rules(Rules),
    Turn(Color),
    /// By its letter in `KQkq`.
    ToggleRight(char),
    /// The start, with all its men or with only kings and rooks.
    Start {
        is_bare: bool,
    },
}

pub struct RightSwitch {
    pub letter: char,
    pub label: Message,
    pub is_on: bool,
    /// Its men stand where they must.
    pub is_possible: bool,
}

#[derive(Clone, PartialEq)]
struct Draft {
    /// Unchecked, and without its rights.
    position: Position,
    /// The rights wished for, which come back when their men do.
    rights: String,
}

#[derive(Clone)]
pub struct Editor {
    /// Holds the checked position, and the draft while there is none.
    pub board: BoardState,
    pub tool: Tool,
    /// Why the position is impossible.
    pub fault: Option<Error>,
    /// What was last done, for screen readers.
    pub spoken: Passage,
    culprits: Vec<Square>,
    draft: Draft,
    earlier: Vec<Draft>,
    held: Option<Square>,
    /// In a problem the prover gives the rights, so they cannot be set.
    pub is_for_a_problem: bool,
    awaits_rights: bool,
    /// Its position has taken the place of the board's game. All that it changes from then on is one step of Undo.
    pub has_replaced_game: bool,
}

impl Draft {
    fn of(setup: &Setup, rules: Rules) -> Self {
        let Setup { turn, en_passant, halfmoves, fullmoves, .. } = *setup;
        let mut position = Position { turn, en_passant, halfmoves, fullmoves, ..Position::empty(rules) };
        for (square, letter) in &setup.letters {
            position.board.set(*square, rules.piece(*letter));
        }
        Self { position, rights: setup.rights.clone().unwrap_or("KQkq".into()) }
    }

    fn setup(&self, rights: &str) -> Setup {
        Setup { rights: Some(rights.into()), ..fen::setup(&self.position) }
    }

    /// Chess960 may name a rook by its file; this gives the letter of its wing.
    fn wing_letter(&self, letter: char) -> char {
        let color = Color::from_white(letter.is_ascii_uppercase());
        let file = Square::parse_file(letter.to_ascii_lowercase() as u8);
        let wing = file.zip(self.position.board.king(color)).and_then(|(file, king)| Wing::of(file, king.file));
        let is_leap = !self.position.rules.uses_rooks();
        wing.or(is_leap.then_some(Wing::Kingside)).map_or(letter, |wing| right_letter(color, wing))
    }
}

fn right_letter(color: Color, wing: Wing) -> char {
    color.fold_wb(wing.fold('K', 'Q'), wing.fold('k', 'q'))
}

impl Model for Editor {
    type Action = EditorAction;
    type Event = castling_rules::explain::Event;
    type Request = crate::services::Request;

    fn update(&mut self, action: EditorAction) {
        self.spoken = Passage::default();
        match action {
            EditorAction::Take(tool) => (self.tool, self.held) = (tool, None),
            EditorAction::Rules(rules) => self.set_rules(rules),
            EditorAction::Turn(turn) => {
                self.change(|draft| (draft.position.turn, draft.position.en_passant) = (turn, None))
            }
            EditorAction::ToggleRight(letter) => self.change(|draft| {
                let others: String = draft.rights.chars().filter(|own| draft.wing_letter(*own) != letter).collect();
                draft.rights = if others == draft.rights { format!("{others}{letter}") } else { others };
            }),
            EditorAction::Start { is_bare } => {
                let (rules, mut setup) = (self.rules(), Setup::start(self.rules()));
                let stays = |letter| rules.piece(letter).is_some_and(|man| matches!(man.role, Role::King | Role::Rook));
                setup.letters.retain(|(_, letter)| !is_bare || stays(*letter));
                self.change(|draft| *draft = Draft::of(&setup, rules));
            }
            EditorAction::Board(action) => self.on_board(action),
        }
    }
}

impl Editor {
    pub fn with_first_position() -> Self {
        let mut editor = Self::of(&Position::empty(&rule_sets::STANDARD), Settings::default(), false);
        _ = editor.load(&Source { fen: Some(FIRST_POSITION.into()), ..Source::default() });
        editor.earlier.clear();
        editor
    }

    pub fn of(position: &Position, settings: Settings, is_for_a_problem: bool) -> Self {
        let setup = fen::setup(position);
        let mut editor = Self {
            draft: Draft::of(&setup, position.rules),
            board: BoardState::new(Reading::of(setup, position.clone()), settings),
            tool: Tool::Move,
            fault: None,
            spoken: Passage::default(),
            culprits: Vec::new(),
            earlier: Vec::new(),
            held: None,
            is_for_a_problem,
            awaits_rights: false,
            has_replaced_game: false,
        };
        editor.judge();
        editor
    }

    pub fn rules(&self) -> Rules {
        self.draft.position.rules
    }

    pub fn turn(&self) -> Color {
        self.draft.position.turn
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Takes the end of a game, or a position, even an impossible one.
    pub fn load(&mut self, source: &Source) -> Result<(), Error> {
        let draft = match castling_reader::read(source, 0) {
            Ok(Reading { game, .. }) => Draft::of(&fen::setup(game.end()), game.end().rules),
            Err(Fault::Misfit { why, rules, setup }) if !matches!(why, Misfit::Size | Misfit::Letter(..)) => {
                Draft::of(&setup, rules)
            }
            Err(fault) => return Err(Error::of(&fault, None)),
        };
        self.change(|own| *own = draft);
        Ok(())
    }

    /// Keeps the men if these rules know them all, on a board of this size.
    fn set_rules(&mut self, rules: Rules) {
        let setup = self.draft.setup(&self.draft.rights);
        let setup = if setup.fitting_rules().contains(&rules) { setup } else { Setup::start(rules) };
        self.change(|draft| *draft = Draft::of(&setup, rules));
    }

    pub fn source(&self) -> Result<Source, Error> {
        let fen = Some(fen::write(self.board.position()));
        self.fault
            .clone()
            .map_or(Ok(Source { fen, pgn: None, rules: Some(self.rules().id.into()), ..Source::default() }), Err)
    }

    fn on_board(&mut self, action: Action) {
        let action = self.board.locate(action);
        match action {
            Action::Tap(square) => self.tap(square),
            Action::Drop(from, Some(to)) if from == to => self.tap(to),
            Action::Drop(from, to) => self.shift(from, to),
            Action::Bring(square) => {
                if let Tool::Place(man) = self.tool {
                    self.put(None, square, man);
                }
            }
            Action::Cancel => (self.tool, self.held) = (Tool::Move, None),
            Action::Undo => {
                if let Some(draft) = self.earlier.pop() {
                    self.draft = draft;
                    self.judge();
                }
            }
            Action::Cursor(_) | Action::Hover(_) | Action::Point(_) | Action::Select(_) => self.board.update(action),
            Action::Flip | Action::LookAtOtherSide => self.board.update(action),
            _ => {}
        }
    }

    fn men(&self) -> &Board {
        &self.draft.position.board
    }

    fn tap(&mut self, square: Square) {
        match (self.tool, self.held.take()) {
            (Tool::Move, Some(from)) if from == square => {}
            (Tool::Move, Some(from)) => self.shift(from, Some(square)),
            (Tool::Move, None) => self.held = self.men().get(square).map(|_| square),
            (Tool::Place(man), _) if !self.men().has(square, man) => self.put(None, square, man),
            _ => self.shift(square, None),
        }
    }

    /// With no square to go to, the man leaves the board.
    fn shift(&mut self, from: Square, to: Option<Square>) {
        let Some(man) = self.men().get(from) else { return };
        if let Some(to) = to {
            return self.put(Some(from), to, man);
        }
        self.change(|draft| _ = draft.position.board.set(from, None));
        self.spoken = message!("editor-removed", piece = facts::piece(man), square = from).into();
    }

    fn put(&mut self, from: Option<Square>, to: Square, man: Piece) {
        self.change(|draft| {
            from.map(|from| draft.position.board.set(from, None));
            draft.position.board.set(to, Some(man));
        });
        self.spoken = message!("editor-placed", piece = facts::piece(man), square = to).into();
    }

    fn change(&mut self, edit: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        edit(&mut self.draft);
        if self.draft != before {
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO));
            self.earlier.push(before);
        }
        self.judge();
    }

    fn judge(&mut self) {
        let (setup, rules) = (self.draft.setup(&self.draft.rights), self.rules());
        let checked = setup.check(rules);
        self.fault = checked.as_ref().err().map(|why| Error::misfit(why, rules, &setup));
        self.culprits = match checked {
            Err(Misfit::PawnOnEdge(square) | Misfit::OppositeCheck(_, square)) => vec![square],
            Err(Misfit::ManyKings(color, _)) => self.men().squares_of(Role::King.of(color)).collect(),
            _ => Vec::new(),
        };
        let position = checked.map_or_else(|_| self.draft.position.clone(), |(position, _)| position);
        self.awaits_rights = self.follows_convention();
        self.show(Reading::of(setup, position));
        self.held = None;
        if matches!(self.tool, Tool::Place(man) if rules.letter(man.role) == '?') {
            self.tool = Tool::Move;
        }
    }

    /// The cards follow the side to move, unless the visitor has turned them to the other.
    fn show(&mut self, reading: Reading) {
        let chosen = self.board.commentary.looks_at_waiting.then(|| self.board.viewed_side());
        self.board.load(History::new(reading));
        chosen.into_iter().for_each(|side| self.board.look_at(side));
    }

    /// In a problem, the rights follow from the rest.
    pub fn shows(&self, position: &Position) -> bool {
        let own = self.board.position();
        *position
            == Position { rights: if self.follows_convention() { position.rights } else { own.rights }, ..own.clone() }
    }

    /// Takes a problem's rights from the same diagram as the prover left it.
    pub fn grant(&mut self, proved: &Position) {
        if self.awaits_rights && self.fault.is_none() && self.shows(proved) {
            self.show(Reading::of(fen::setup(proved), proved.clone()));
            self.awaits_rights = false;
        }
    }

    fn follows_convention(&self) -> bool {
        self.is_for_a_problem && retro::applies_to(&self.draft.position)
    }

    pub fn rights(&self) -> Vec<RightSwitch> {
        if self.follows_convention() {
            return Vec::new();
        }
        let (rules, mut switches) = (self.rules(), Vec::new());
        let dropped = self.draft.setup("KQkq").check(rules).map(|(_, dropped)| dropped).unwrap_or_default();
        for color in [Color::White, Color::Black] {
            for wing in Wing::BOTH.into_iter().take(if rules.uses_rooks() { 2 } else { 1 }) {
                let letter = right_letter(color, wing);
                let is_possible = !dropped.contains(&Adjustment::Right(letter));
                let is_on = is_possible && self.draft.rights.chars().any(|own| self.draft.wing_letter(own) == letter);
                let label = match rules.uses_rooks() {
                    true => message!("editor-castling-right", side = color, wing),
                    false => message!("editor-leap-right", side = color),
                };
                switches.push(RightSwitch { letter, label, is_on, is_possible });
            }
        }
        switches
    }

    pub fn panel(&self) -> Panel {
        if self.fault.is_some() || self.awaits_rights { Panel::default() } else { Panel::of(&self.board) }
    }

    pub fn scene(&self, panel: &Panel) -> Scene {
        let marks = [panel.marks.clone(), Mark::squares(&self.culprits, Tone::Attacked)].concat();
        let mut scene = Scene { held: self.held, ..Scene::of(&self.board, marks) };
        scene.men.iter_mut().for_each(|Man { pose, .. }| *pose = Pose::Movable);
        scene
    }
}
