//! The board of a step that is being written: its position, its game, its drawings, and its moves to find.

use super::{Games, GamesAction, Recorder, RecorderAction};
use crate::board::editor::{Editor, EditorAction};
use crate::board::{Action, BoardState, Hints, Pose, Scene, Settings};
use crate::classroom::pencil::{Pencil, draw_or_rub_out};
use crate::classroom::{Step, StepBoard};
use crate::{Model, Shared};
use castling_rules::chess::Color;
use castling_rules::notation::{Drawing, Pen, Reading, fen};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BoardMode {
    Position,
    Game,
    Draw,
    Record,
}

#[derive(Clone, PartialEq, Debug)]
pub enum BoardAction {
    Mode(BoardMode),
    Editor(EditorAction),
    Games(GamesAction),
    Draw(Action),
    Pen(Pen),
    ToggleArrow,
    Wipe,
    Recorder(RecorderAction),
    /// `None`: the side to move.
    Orientation(Option<Color>),
}

#[derive(Clone)]
pub struct BoardForm {
    pub mode: BoardMode,
    pub editor: Shared<Editor>,
    pub games: Shared<Games>,
    pub recorder: Option<Recorder>,
    pub pen: Pen,
    pub pencil: Pencil,
    /// The position that is drawn on.
    sketch: Option<BoardState>,
}

impl BoardForm {
    pub fn of(step: &Step) -> Option<Self> {
        let board = step.board.as_ref()?;
        let mut form = Self {
            mode: BoardMode::Position,
            editor: Shared::new(Editor::with_first_position()),
            games: Shared::new(Games::of(board.attributes())),
            recorder: None,
            pen: Pen::Green,
            pencil: Pencil::default(),
            sketch: None,
        };
        let has_line = matches!(&step.task, crate::course::StepTask::Play(line) if !line.is_empty());
        let mode = if board.pgn.is_some() { BoardMode::Game } else { BoardMode::Position };
        form.show(if has_line { BoardMode::Record } else { mode }, step);
        Some(form)
    }

    /// Each mode starts from the step as the others have left it.
    pub fn show(&mut self, mode: BoardMode, step: &Step) {
        self.mode = mode;
        let (Some(board), Ok(game)) = (&step.board, step.game()) else { return };
        let near_side = board.orientation.as_deref().and_then(|side| side.parse().ok()).unwrap_or(game.end().turn);
        let settings = Settings { hints: Hints::Off, is_flipped: near_side == Color::Black };
        match mode {
            BoardMode::Position => self.editor = Shared::new(Editor::of(game.end(), Settings::default(), false)),
            BoardMode::Game if self.games.review.board().is_ok_and(|shown| shown.is_same_game(board)) => {}
            BoardMode::Game => self.games = Shared::new(Games::of(board.attributes())),
            BoardMode::Draw => {
                self.sketch = Some(BoardState::new(Reading::of(fen::setup(game.end()), game.end().clone()), settings))
            }
            BoardMode::Record => self.recorder = Recorder::of(step, usize::MAX),
        }
    }

    pub fn update(&mut self, action: BoardAction, step: &mut Step) {
        let Some(board) = &mut step.board else { return };
        match action {
            BoardAction::Mode(mode) => self.show(mode, step),
            // The step keeps its last possible position while the editor's is impossible.
            BoardAction::Editor(action) => {
                let before = self.editor.source();
                self.editor.update(action);
                if let Some(source) = self.editor.source().ok().filter(|source| before.as_ref() != Ok(source)) {
                    board.take_game(StepBoard::of(source));
                }
            }
            BoardAction::Games(action) => {
                let (before, is_new_text) = (self.games.review.board(), !matches!(action, GamesAction::Review(_)));
                self.games.update(action);
                if let Some(shown) =
                    self.games.review.board().ok().filter(|it| is_new_text || before.as_ref() != Ok(it))
                {
                    board.take_game(shown);
                }
            }
            BoardAction::Draw(action) => {
                let Some(sketch) = &mut self.sketch else { return };
                match sketch.locate(action) {
                    action @ Action::Cursor(_) => sketch.update(action),
                    action => {
                        let Some((from, to)) = self.pencil.stroke(action) else { return };
                        let drawing = Drawing { from, to: (to != from).then_some(to), pen: self.pen };
                        draw_or_rub_out(&mut board.drawings, drawing.write());
                    }
                }
            }
            BoardAction::Pen(pen) => self.pen = pen,
            BoardAction::ToggleArrow => self.pencil.toggle_arrow(),
            BoardAction::Wipe => board.drawings.clear(),
            BoardAction::Recorder(action) => self.recorder.iter_mut().for_each(|it| it.update(action, step)),
            BoardAction::Orientation(side) => {
                board.orientation = side.map(|side| side.fold_wb("white", "black").into());
                if self.mode == BoardMode::Draw {
                    self.show(self.mode, step);
                }
            }
        }
    }

    pub fn sketch(&self, board: &StepBoard) -> Option<Scene> {
        let mut scene = Scene { held: self.pencil.tail, ..Scene::of(self.sketch.as_ref()?, Vec::new()) };
        scene.drawings = board.drawings.iter().filter_map(|written| Drawing::read(written)).collect();
        scene.men.iter_mut().for_each(|man| man.pose = Pose::Still);
        Some(scene)
    }
}

impl StepBoard {
    fn is_same_game(&self, other: &Self) -> bool {
        let mut taken = self.clone();
        taken.take_game(other.clone());
        taken == *self
    }

    /// The drawings and the orientation stay.
    fn take_game(&mut self, game: Self) {
        *self = Self { orientation: self.orientation.take(), drawings: std::mem::take(&mut self.drawings), ..game };
    }
}
