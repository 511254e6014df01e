//! One verdict on the board: the king's way, and what stands in it.

use super::facts::list;
use super::{Mark, Message, Tone, message};
use crate::chess::{Board, LossCause, Move, Obstacle, Position, Role, Square, Verdict};

pub struct Route<'a> {
    pub position: &'a Position,
    pub verdict: &'a Verdict,
}

impl Route<'_> {
    /// The board once the move is made.
    pub fn after(&self) -> Board {
        self.position.board_after(&Move::Special(self.verdict.plan.special))
    }

    /// The king's way, square by square, for those who cannot see its marks.
    pub fn spoken(&self) -> Option<Message> {
        let marks = self.marks();
        let tell = |square| {
            message!("route-square", square, tone = Mark::tone_on(&marks, square).unwrap_or(Tone::Safe).name())
        };
        let mut squares = self.squares();
        let last_marked = squares.iter().rposition(|square| Mark::tone_on(&marks, *square).is_some())?;
        squares.truncate(last_marked + 1);
        self.verdict.loss().is_none().then(|| message!("route", squares = list(squares.into_iter().map(tell))))
    }

    /// The square to which a refused king walks before it turns back.
    pub fn trouble(&self) -> Square {
        self.first_barred().unwrap_or(self.verdict.plan.special.king.to)
    }

    fn first_barred(&self) -> Option<Square> {
        let is_barred = |square: &Square| self.verdict.obstacles.iter().any(|o| o.square() == Some(*square));
        self.squares().into_iter().skip(1).find(is_barred)
    }

    fn squares(&self) -> Vec<Square> {
        let king = self.verdict.plan.special.king;
        let mut way = vec![king.from];
        way.extend_from_slice(&self.verdict.route);
        way.extend((king.to != king.from).then_some(king.to));
        way
    }

    /// A refused move is drawn as far as its trouble, and only a legal one shows where the men land.
    pub fn marks(&self) -> Vec<Mark> {
        let Verdict { plan, obstacles, .. } = self.verdict;
        let mut marks = Vec::new();
        for obstacle in obstacles {
            marks.extend(self.obstacle_marks(obstacle));
        }
        if !self.verdict.is_legal() {
            let from = plan.special.king.from;
            marks.extend(self.first_barred().map(|to| Mark::Arrow { from, elbow: None, to, tone: Tone::Closed }));
            return marks;
        }
        marks.extend(Mark::squares(self.squares().get(1..).unwrap_or_default(), Tone::Safe));
        for (role, square) in [(Role::King, plan.special.king.to)].into_iter().chain(plan.special.partner) {
            let man = role.of(plan.color);
            if !self.position.board.has(square, man) {
                marks.push(Mark::Ghost(square, man));
            }
        }
        marks
    }

    pub fn obstacle_marks(&self, obstacle: &Obstacle) -> Vec<Mark> {
        let (Position { rules, board, .. }, plan) = (self.position, &self.verdict.plan);
        match obstacle {
            Obstacle::NoRight(loss) => {
                let culprit = match loss.cause {
                    LossCause::RookMoved | LossCause::RookCaptured if !rules.shuffled => {
                        plan.special.wing.map(|wing| rules.corner(plan.color, wing))
                    }
                    _ => board.king(plan.color),
                };
                Mark::squares(culprit.as_slice(), Tone::Closed)
            }
            Obstacle::Blocked(square) => vec![Mark::Square(*square, Tone::Occupied)],
            Obstacle::AttacksEnemy(attack) => Mark::attack(&self.after(), attack, Tone::Closed),
            Obstacle::InCheck(attack) | Obstacle::ThroughCheck(attack) | Obstacle::IntoCheck(attack) => {
                Mark::attack(board, attack, Tone::Attacked)
            }
        }
    }
}
