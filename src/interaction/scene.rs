//! What the board shows, square by square.

use super::chooser::Choice;
use super::{Hints, Table};
use crate::chess::{Board, Move, Piece, Size, Spelling, Square, Step};
use crate::coach::{Mark, Tone, text};

/// How a man comes to where it stands.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Motion {
    Slide(Square),
    /// Slides once the king has arrived.
    Follow(Square),
    /// Walks to this square and returns.
    Balk(Square),
}

pub struct Man {
    pub square: Square,
    pub piece: Piece,
    pub motion: Option<Motion>,
    pub pose: Pose,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Pose {
    Still,
    Movable,
    /// Put down as the first half of a move.
    Pending,
    /// The same, beside a man that has yet to make room.
    Aside,
}

pub struct Scene {
    pub size: Size,
    pub flipped: bool,
    pub men: Vec<Man>,
    pub marks: Vec<Mark>,
    pub last_move: Vec<Square>,
    pub held: Option<Square>,
    /// The squares marked so far, while an exercise asks for some.
    pub picked: Option<Vec<Square>>,
    pub check: Option<Square>,
    /// Where the held man may go.
    pub targets: Vec<Square>,
    /// With hints on, each with whether it leads to a legal move.
    pub choices: Vec<(Choice, Option<Tone>)>,
    pub cursor: Square,
    /// Whether pointing at a square can change what is shown.
    pub follows_pointer: bool,
    pub serial: usize,
}

impl Scene {
    /// The men alone, with nothing to move.
    pub fn still(board: &Board, flipped: bool) -> Self {
        Self {
            size: board.size,
            flipped,
            men: board
                .men()
                .map(|(square, piece)| Man { square, piece, motion: None, pose: Pose::Still })
                .collect::<Vec<_>>(),
            marks: Vec::new(),
            last_move: Vec::new(),
            held: None,
            picked: None,
            check: None,
            targets: Vec::new(),
            choices: Vec::new(),
            cursor: Square::new(0, 0),
            follows_pointer: false,
            serial: 0,
        }
    }

    /// The column and row at which a square is seen, from the top left.
    pub fn cell(&self, square: Square) -> (usize, usize) {
        let Square { file, rank } = turn(self.size, self.flipped, square);
        (file as usize, rank as usize)
    }

    pub fn square(&self, column: i8, row: i8) -> Square {
        turn(self.size, self.flipped, Square::new(column, row))
    }

    pub fn man(&self, square: Square) -> Option<&Man> {
        self.men.iter().find(|man| man.square == square && man.pose != Pose::Aside)
    }

    /// What a screen reader calls a square.
    pub fn label(&self, square: Square) -> String {
        let mut parts =
            vec![square.to_string(), self.man(square).map_or(text::EMPTY.into(), |man| text::piece(man.piece))];
        let is_half_made = |man: &Man| man.square == square && matches!(man.pose, Pose::Pending | Pose::Aside);
        parts.extend(self.men.iter().any(is_half_made).then(|| text::HALF_MADE.into()));
        let choice = self.choices.iter().find(|(choice, _)| choice.square == square);
        parts.extend(choice.map(|(choice, _)| text::choice(text::role(choice.piece.role))));
        let tone = choice.map_or(Mark::tone_on(&self.marks, square), |(_, tone)| *tone);
        parts.extend(tone.map(|tone| text::tone(tone).into()));
        parts.extend(self.targets.contains(&square).then(|| text::POSSIBLE.into()));
        parts.join(", ")
    }
}

/// Between squares and places on the screen; it is its own inverse.
fn turn(size: Size, flipped: bool, Square { file, rank }: Square) -> Square {
    if flipped { Square::new(size.files - 1 - file, rank) } else { Square::new(file, size.ranks - 1 - rank) }
}

impl Table {
    pub fn square_at(&self, column: i8, row: i8) -> Option<Square> {
        let (size, cell) = (self.position().board.size, Square::new(column, row));
        size.holds(cell).then(|| turn(size, self.flipped, cell))
    }

    pub fn scene(&self, mut marks: Vec<Mark>) -> Scene {
        let position = self.position();
        let (board, chooser) = (&position.board, self.hand.chooser.as_ref());
        let down = self.sitting.down();
        let settled = chooser.and_then(|chooser| chooser.settled).or(down);
        marks.extend(self.sitting.bound().map(|square| Mark::Square(square, Tone::Bound)));
        let man = |(square, piece): (Square, Piece)| match settled.filter(|step| step.from == square) {
            Some(Step { to, .. }) => {
                let pose = if to == square || board.is_empty(to) { Pose::Pending } else { Pose::Aside };
                Man { square: to, piece, motion: None, pose }
            }
            None => Man {
                square,
                piece,
                motion: self.remark.motions.iter().find(|(on, _)| *on == square).map(|(_, motion)| *motion),
                pose: if self.can_hold(square) && chooser.is_none() { Pose::Movable } else { Pose::Still },
            },
        };
        let is_legal = |mv: &Move| self.verdict_on(self.record.ply, mv).is_none_or(|verdict| verdict.is_legal());
        let judged = |choice: &Choice| {
            let is_told = self.hints == Hints::Always && choice.moves.iter().any(|mv| mv.special().is_some());
            (choice.clone(), is_told.then(|| if choice.moves.iter().any(is_legal) { Tone::Safe } else { Tone::Closed }))
        };
        let last = self.record.last_move().and_then(Move::step);
        Scene {
            size: board.size,
            flipped: self.flipped,
            men: board.men().map(man).collect::<Vec<_>>(),
            marks,
            follows_pointer: chooser.is_some() || position.rules.spelling == Spelling::Squares,
            serial: self.serial,
            last_move: settled.or(last).map(|Step { from, to }| vec![from, to]).unwrap_or_default(),
            held: self.hand.held(),
            picked: None,
            check: board.king(position.turn).filter(|_| self.hints != Hints::Off && position.is_check()),
            targets: self.targets(),
            choices: chooser.iter().flat_map(|chooser| &chooser.choices).map(judged).collect::<Vec<_>>(),
            cursor: self.cursor(),
        }
    }

    fn targets(&self) -> Vec<Square> {
        let position = self.position();
        let Some(held) = self.hand.held() else { return Vec::new() };
        let mut moves = match self.sitting.in_progress() {
            Some(arbiter) => arbiter.allowed().to_vec(),
            None => position.legal_moves(),
        };
        let is_down = self.sitting.down().is_some();
        moves.retain(|mv| {
            self.hints == Hints::Always || self.hints == Hints::OnAttempt && (is_down || mv.special().is_none())
        });
        let target = |mv: &Move| {
            let step =
                if is_down { mv.special()?.partner_step() } else { mv.step() }.filter(|step| step.from == held)?;
            // A king that stays where it is castles by going onto its rook.
            if step.to == held { mv.special()?.partner_from } else { Some(step.to) }
        };
        moves.iter().filter_map(target).collect()
    }
}
