//! One question in front of a class: the answer comes a step at a time, and the teacher draws on the board.

use super::{Card, Reveal};
use crate::board::{Action, BoardState, Hints, Pose, Scene, Settings};
use crate::browser::Model;
use crate::chess::Square;
use crate::course::{Question, Solver, Task};
use crate::explain::{Mark, Tone};

#[derive(Clone, PartialEq, Debug)]
pub enum SlideAction {
    Board(Action),
    /// Makes the next two taps an arrow, for those who cannot drag.
    ToggleArrow,
    Wipe,
}

#[derive(Clone)]
pub struct Slide {
    pub board: BoardState,
    pub card: Card,
    pub drawn: Vec<Mark>,
    pub draws_arrow: bool,
    reveals: Vec<Reveal>,
    shown: usize,
    tail: Option<Square>,
}

impl Slide {
    pub fn new(card: Card) -> Self {
        let board = BoardState::new(card.exercise.reading.clone(), Settings { hints: Hints::Off, is_flipped: false });
        Self { board, reveals: card.reveals(), card, drawn: Vec::new(), draws_arrow: false, shown: 0, tail: None }
    }

    /// Shows one step more, or one less. Tells whether there was one.
    pub fn advance(&mut self, forwards: bool) -> bool {
        let before = self.shown;
        let step = |shown: usize| if forwards { self.reveals.len().min(shown + 1) } else { shown.saturating_sub(1) };
        self.shown = step(before);
        // A heading comes with the condition after it.
        if matches!(self.reveals.get(..self.shown), Some([.., Reveal::Heading(_)])) {
            self.shown = step(self.shown);
        }
        self.shown != before
    }

    /// What stands on the screen. The conditions of an earlier move make room for those of the next.
    pub fn shown(&self) -> impl Iterator<Item = &Reveal> {
        let shown = self.reveals.get(..self.shown).unwrap_or_default();
        let latest = shown.iter().rposition(|reveal| matches!(reveal, Reveal::Heading(_) | Reveal::Answer(_)));
        let stays =
            move |(index, reveal): &(usize, &Reveal)| Some(*index) > latest || !matches!(reveal, Reveal::Condition(..));
        shown.iter().enumerate().filter(stays).map(|(_, reveal)| reveal)
    }

    pub fn update(&mut self, action: SlideAction) {
        let action =
            if let SlideAction::Board(key) = action { SlideAction::Board(self.board.locate(key)) } else { action };
        match action {
            SlideAction::Wipe => self.drawn.clear(),
            SlideAction::ToggleArrow => (self.draws_arrow, self.tail) = (!self.draws_arrow, None),
            SlideAction::Board(Action::Tap(square)) if self.draws_arrow => match self.tail.take() {
                Some(from) => self.draw(from, square),
                None => self.tail = Some(square),
            },
            SlideAction::Board(Action::Tap(square)) => self.draw(square, square),
            SlideAction::Board(Action::Lift(square)) => self.tail = Some(square),
            SlideAction::Board(Action::Drop(from, Some(to))) => self.draw(from, to),
            SlideAction::Board(Action::Drop(..) | Action::Cancel) => self.tail = None,
            SlideAction::Board(action @ (Action::Cursor(_) | Action::Flip | Action::Go(_))) => {
                self.board.update(action)
            }
            SlideAction::Board(_) => {}
        }
    }

    /// Drawing a mark again rubs it out.
    fn draw(&mut self, from: Square, to: Square) {
        let tone = Tone::Drawn;
        let mark = if from == to { Mark::Square(to, tone) } else { Mark::Arrow { from, elbow: None, to, tone } };
        let before = self.drawn.len();
        self.drawn.retain(|drawn| *drawn != mark);
        self.drawn.extend((self.drawn.len() == before).then_some(mark));
        self.tail = None;
    }

    pub fn scene(&self) -> Scene {
        let exercise = &self.card.exercise;
        let marks = match self.shown().last() {
            _ if self.board.history.ply() < exercise.game().plies() => Vec::new(),
            Some(Reveal::Condition(_, line) | Reveal::Verdict(_, line) | Reveal::Answer(line)) => line.marks.clone(),
            _ if matches!(exercise.task, Task::Choose(Question::Era(..))) => Solver::new(exercise).reveal(),
            _ => Vec::new(),
        };
        let mut scene = Scene { held: self.tail, ..Scene::of(&self.board, [marks, self.drawn.clone()].concat()) };
        scene.men.iter_mut().for_each(|man| man.pose = Pose::Still);
        scene
    }
}
