//! One card in front of a class: the answer comes a step at a time, and the teacher draws on the board.

use super::{Card, Reveal};
use crate::Model;
use crate::board::{Action, BoardState, Hints, Panel, Pose, Scene, Settings};
use crate::classroom::pencil::{Pencil, draw_or_rub_out};
use crate::course::{Question, Solution, Solver, Task};
use castling_rules::chess::Color;
use castling_rules::explain::{Mark, Tone};

#[derive(Clone, PartialEq, Debug)]
pub enum SlideAction {
    Board(Action),
    ToggleArrow,
    /// Lets the class try moves, in place of drawing.
    ToggleTrying,
    Wipe,
}

#[derive(Clone)]
pub struct Slide {
    pub board: BoardState,
    pub card: Card,
    pub drawn: Vec<Mark>,
    pub pencil: Pencil,
    pub is_trying: bool,
    reveals: Vec<Reveal>,
    shown: usize,
}

impl Slide {
    pub fn new(card: Card) -> Self {
        let settings =
            Settings { hints: Hints::Off, is_flipped: card.exercise.staging.near_side == Some(Color::Black) };
        let mut board = BoardState::new(card.exercise.reading.clone(), settings);
        board.load(card.exercise.history());
        let (reveals, pencil) = (card.reveals(), Pencil::default());
        Self { board, reveals, card, drawn: Vec::new(), pencil, is_trying: false, shown: 0 }
    }

    /// Shows one step more, or one less. Tells whether there was one.
    pub fn advance(&mut self, forwards: bool) -> bool {
        self.set_trying(false);
        // A game that asks nothing is gone through move by move, before its closing word.
        let (history, ply) = (&self.board.history, self.board.history.ply());
        let has_move = if forwards { ply < history.game().plies() } else { ply > history.tree().ply(history.opening) };
        if !self.card.is_question() && self.shown == 0 && has_move {
            self.board.update(Action::Go(if forwards { ply + 1 } else { ply - 1 }));
            return true;
        }
        let before = self.shown;
        let step = |shown: usize| if forwards { self.reveals.len().min(shown + 1) } else { shown.saturating_sub(1) };
        self.shown = step(before);
        // A heading comes with the condition after it.
        if matches!(self.reveals.get(..self.shown), Some([.., Reveal::Heading(_)])) {
            self.shown = step(self.shown);
        }
        if self.reveals.iter().any(|reveal| matches!(reveal, Reveal::Move(..))) {
            self.board.update(Action::Reset);
            for reveal in self.reveals.iter().take(self.shown) {
                if let Reveal::Move(_, san) = reveal {
                    self.board.play_written(san).ok();
                }
            }
        }
        self.act_out();
        self.shown != before
    }

    /// The castle that has just been judged is shown moving, and a move that was asked for is made.
    fn act_out(&mut self) {
        if !self.card.is_question() || self.reveals.iter().any(|reveal| matches!(reveal, Reveal::Move(..))) {
            return;
        }
        self.board.update(Action::Reset);
        let shown = self.reveals.get(..self.shown).unwrap_or_default();
        if let Some(Reveal::Verdict(verdict, _)) = shown.last() {
            return self.board.demonstrate(verdict);
        }
        let is_answered = shown.iter().any(|reveal| matches!(reveal, Reveal::Answer(_)));
        let Solution::Moves(moves) = Solver::new(&self.card.exercise).solution(None) else { return };
        let Some(mv) = moves.first().filter(|_| is_answered) else { return };
        match self.board.history.game().verdict_on(self.board.history.ply(), mv).filter(|verdict| !verdict.is_legal()) {
            Some(refused) => self.board.demonstrate(&refused),
            None => self.board.play_by_hand(*mv),
        }
        // Under the closing word it stands still.
        if !matches!(shown.last(), Some(Reveal::Answer(_))) {
            self.board.settle();
        }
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
        match action {
            SlideAction::Wipe => self.drawn.clear(),
            SlideAction::ToggleArrow => self.pencil.toggle_arrow(),
            SlideAction::ToggleTrying => self.set_trying(!self.is_trying),
            SlideAction::Board(action) => match self.board.locate(action) {
                action @ (Action::Cursor(_) | Action::Flip | Action::Go(_) | Action::Visit(_)) => {
                    self.board.update(action)
                }
                action if self.is_trying => self.board.update(action),
                action => {
                    let (Some((from, to)), tone) = (self.pencil.stroke(action), Tone::Drawn) else { return };
                    let mark =
                        if from == to { Mark::Square(to, tone) } else { Mark::Arrow { from, elbow: None, to, tone } };
                    draw_or_rub_out(&mut self.drawn, mark);
                }
            },
        }
        self.board.take_events();
    }

    fn set_trying(&mut self, is_trying: bool) {
        if std::mem::replace(&mut self.is_trying, is_trying) == is_trying {
            return;
        }
        self.board.settings.hints = if is_trying { Hints::OnAttempt } else { Hints::Off };
        self.board.set_code(self.card.exercise.code.filter(|_| is_trying));
        match is_trying {
            true => self.card.exercise.acts.iter().for_each(|act| self.board.update(Action::Act(*act))),
            false => self.board.update(Action::Reset),
        }
    }

    pub fn scene(&self) -> Scene {
        let (exercise, history) = (&self.card.exercise, &self.board.history);
        if self.is_trying {
            return Scene::of(&self.board, Panel::of(&self.board).marks);
        }
        let marks = match self.shown().filter_map(Reveal::passage).last() {
            _ if history.node() != history.opening => Vec::new(),
            Some(line) => line.marks.clone(),
            _ if matches!(exercise.task, Task::Choose(Question::Era(..))) => Solver::new(exercise).reveal(),
            _ => Vec::new(),
        };
        let mut scene = Scene::of(&self.board, [marks, self.drawn.clone()].concat());
        (scene.held, scene.drawings) = (self.pencil.tail, exercise.drawings(history));
        scene.men.iter_mut().for_each(|man| man.pose = Pose::Still);
        scene
    }
}
