//! What stood still through the whole game, and where that let the other men go.
//!
//! Every answer errs towards freedom, so that the route a man really took is always among those found.

use shakmaty::{Bitboard, Board, Color, Piece, Role, Square, attacks};
use std::collections::VecDeque;

#[derive(Clone, PartialEq, Debug)]
pub struct Ground {
    pub board: Board,
    /// The kings and rooks whose rights are supposed.
    pub supposed: Bitboard,
    /// The men that have never moved.
    pub still: Bitboard,
    /// For each pawn that has moved but never left its file, the squares from its start to where it stands.
    pub walls: Vec<(Color, Bitboard)>,
}

impl Ground {
    /// A man at home has never moved if every square that it could have come from holds another such man.
    pub fn new(board: Board, unmoved: Bitboard) -> Self {
        let start = Board::new();
        let mut still: Bitboard =
            board.iter().filter(|(square, man)| start.piece_at(*square) == Some(*man)).map(|(at, _)| at).collect();
        let may_have_come = |square: Square, still: Bitboard| {
            let man = board.piece_at(square).filter(|man| man.role != Role::Pawn && !unmoved.contains(square));
            man.is_some_and(|man| (attacks::attacks(square, man, still) & !still).any())
        };
        while let Some(square) = still.into_iter().find(|square| may_have_come(*square, still)) {
            still.discard(square);
        }
        Self { board, supposed: unmoved, still, walls: Vec::new() }
    }

    /// The squares from which this man checks a king that never moves, with no room to block. It cannot leave one,
    /// since capturing it is the only answer.
    pub fn traps(&self, man: Piece) -> Bitboard {
        let king = self.board.king_of(!man.color).filter(|king| self.still.contains(*king));
        king.map_or(Bitboard::EMPTY, |king| attacks::attacks(king, man.role.of(!man.color), Bitboard::FULL))
    }

    /// The squares one move from `from`, for any man but a pawn. The relation is symmetric.
    fn neighbours(&self, man: Piece, from: Square) -> Bitboard {
        let mut reach = attacks::attacks(from, man, self.still) & !self.still;
        for (_, wall) in self.walls.iter().filter(|(_, wall)| wall.intersects(Bitboard::from_file(from.file()))) {
            for to in reach & Bitboard::from_file(from.file()) {
                if wall.is_subset(attacks::between(from, to).with(from).with(to)) {
                    reach.discard(to);
                }
            }
        }
        if man.role == Role::King {
            for guard in self.still & self.board.by_color(!man.color) {
                reach &= !self
                    .board
                    .piece_at(guard)
                    .map_or(Bitboard::EMPTY, |it| attacks::attacks(guard, it, Bitboard::FULL));
            }
        }
        reach
    }

    /// Everywhere that a man can get to from `start`.
    pub fn region(&self, man: Piece, start: Square) -> Bitboard {
        let (traps, moves) = (self.traps(man), !self.still.contains(start));
        flood(start, |from| if moves && !traps.contains(from) { self.neighbours(man, from) } else { Bitboard::EMPTY })
    }

    /// Everywhere that a man can have come from to `end`.
    pub fn sources(&self, man: Piece, end: Square) -> Bitboard {
        let (traps, moves) = (self.traps(man), !self.still.contains(end));
        flood(end, |to| if moves { self.neighbours(man, to) & !traps } else { Bitboard::EMPTY })
    }

    /// A way with the fewest moves, with both its ends.
    pub fn route(&self, man: Piece, start: Square, end: Square) -> Option<Vec<Square>> {
        let (traps, mut seen) = (self.traps(man), Bitboard::from(start));
        let mut routes = VecDeque::from([vec![start]]);
        while let Some(route) = routes.pop_front() {
            let here = *route.last()?;
            if here == end {
                return Some(route);
            }
            if !traps.contains(here) {
                let next = self.neighbours(man, here) & !seen;
                seen |= next;
                routes.extend(next.into_iter().map(|square| [route.as_slice(), &[square]].concat()));
            }
        }
        None
    }
}

fn flood(start: Square, next: impl Fn(Square) -> Bitboard) -> Bitboard {
    let (mut reached, mut edge) = (Bitboard::from(start), Bitboard::from(start));
    while let Some(square) = edge.pop_front() {
        let new = next(square) & !reached;
        reached |= new;
        edge |= new;
    }
    reached
}
