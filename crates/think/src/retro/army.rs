//! Where each man of one side can have started, and how many captures its pawns then made.

use super::ground::Ground;
use super::pawn_ways::PawnWays;
use shakmaty::{Bitboard, Board, Color, File, Piece, Rank, Role, Square};

/// One way for a man to have come to its square.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Origin {
    pub start: Square,
    /// The fewest that it made as a pawn.
    pub captures: usize,
    /// Where its time as a pawn can have ended: on its present square, or by promotion. Empty if it never was one.
    pub pawn_goals: Bitboard,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Man {
    pub square: Square,
    pub piece: Piece,
    /// The cheapest first.
    pub origins: Vec<Origin>,
}

/// A start of its own for each man, in the order of `Army::men`.
#[derive(Clone, PartialEq, Debug)]
pub struct Assignment {
    pub origins: Vec<Origin>,
    pub captures: usize,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Army {
    pub color: Color,
    /// Those with the fewest origins first, which keeps the search short.
    pub men: Vec<Man>,
    /// By file.
    pub pawn_ways: Vec<PawnWays>,
}

pub fn starts_of(piece: Piece) -> Bitboard {
    Board::new().by_piece(piece)
}

impl Army {
    pub fn of(ground: &Ground, color: Color) -> Self {
        let pawn_ways: Vec<_> = File::ALL.iter().map(|file| ground.pawn_ways(color, *file)).collect();
        let trace = |(square, piece): (Square, Piece)| {
            let (originals, pawn_goals) = match piece.role {
                Role::Pawn => (Bitboard::EMPTY, Bitboard::from(square)),
                role => {
                    let sources = ground.sources(piece, square);
                    let promotions = sources & color.relative_rank(Rank::Eighth);
                    (sources & starts_of(piece), if role == Role::King { Bitboard::EMPTY } else { promotions })
                }
            };
            let original = |start| Origin { start, captures: 0, pawn_goals: Bitboard::EMPTY };
            let pawn = |(start, ways): (Square, &PawnWays)| {
                Some(Origin { start, captures: ways.cheapest(pawn_goals)?.0, pawn_goals })
            };
            let pawns = starts_of(color.pawn()).into_iter().zip(&pawn_ways).filter_map(pawn);
            let mut origins: Vec<_> = originals.into_iter().map(original).chain(pawns).collect();
            origins.sort_by_key(|origin| origin.captures);
            Man { square, piece, origins }
        };
        let mut men: Vec<_> = ground.board.iter().filter(|(_, man)| man.color == color).map(trace).collect();
        men.sort_by_key(|man| man.origins.len());
        Self { color, men, pawn_ways }
    }

    pub fn ways_from(&self, start: Square) -> Option<&PawnWays> {
        self.pawn_ways.get(usize::from(start.file()))
    }

    pub fn missing(&self) -> usize {
        16_usize.saturating_sub(self.men.len())
    }

    /// The assignment with the fewest captures. `None` if there are not starts enough.
    pub fn cheapest(&self) -> Option<Assignment> {
        self.cheapest_with(|_, origin| Some(origin.captures))
    }

    /// The same, where `cost` may forbid an origin or make it dearer. Each man in turn takes a start, and pushes
    /// others on to new ones along the cheapest chain (successive shortest paths).
    pub fn cheapest_with(&self, cost: impl Fn(&Man, &Origin) -> Option<usize>) -> Option<Assignment> {
        let mut held: Vec<(Origin, isize)> = Vec::with_capacity(self.men.len());
        for newcomer in 0..self.men.len() {
            let is_free = |origin: &Origin| held.iter().all(|(own, _)| own.start != origin.start);
            let man = self.men.get(newcomer)?;
            let priced = man.origins.iter().filter_map(|it| Some((*it, cost(man, it)? as isize)));
            // No chain can beat a man's cheapest start.
            let cheapest = priced.min_by_key(|(origin, price)| (*price, !is_free(origin)))?;
            if is_free(&cheapest.0) {
                held.push(cheapest);
                continue;
            }
            // For each start: the cost of the cheapest chain that ends there, and the last man of it.
            let mut chains: [Option<(isize, usize, Origin, isize)>; 64] = [None; 64];
            let mut waiting = vec![(newcomer, 0)];
            while let Some((index, so_far)) = waiting.pop() {
                let man = self.men.get(index)?;
                for (origin, price) in man.origins.iter().filter_map(|it| Some((*it, cost(man, it)? as isize))) {
                    let chain = chains.get_mut(usize::from(origin.start))?;
                    if chain.is_none_or(|(known, ..)| so_far + price < known) {
                        *chain = Some((so_far + price, index, origin, price));
                        let holder = held.iter().enumerate().find(|(_, (own, _))| own.start == origin.start);
                        waiting.extend(holder.map(|(holder, (_, paid))| (holder, so_far + price - paid)));
                    }
                }
            }
            let mut link = *chains.iter().flatten().filter(|link| is_free(&link.2)).min_by_key(|link| link.0)?;
            while let Some(slot) = held.get_mut(link.1) {
                let (left, _) = std::mem::replace(slot, (link.2, link.3));
                link = (*chains.get(usize::from(left.start))?)?;
            }
            held.push((link.2, link.3));
        }
        let captures = held.iter().map(|(_, price)| *price as usize).sum();
        Some(Assignment { origins: held.into_iter().map(|(origin, _)| origin).collect(), captures })
    }

    /// The starts whose men can be among the missing, if the others make at most `most` captures.
    pub fn possibly_lost(&self, most: usize) -> Bitboard {
        let can_do_without = |start: &Square| {
            let cheapest = self.cheapest_with(|_, origin| (origin.start != *start).then_some(origin.captures));
            cheapest.is_some_and(|it| it.captures <= most)
        };
        Board::new().by_color(self.color).into_iter().filter(can_do_without).collect()
    }

    /// Whether the pawn on `square` can have captured, if the side has made at most `most` captures with pawns.
    pub fn may_have_captured(&self, square: Square, most: usize) -> bool {
        // To be back on its own file, it has captured twice, and so come two ranks.
        let has_room = self.color.relative_rank(square.rank()) >= Rank::Fourth;
        let cost = |man: &Man, origin: &Origin| match man.square == square && origin.start.file() == square.file() {
            true => has_room.then_some(origin.captures.max(2)),
            false => Some(origin.captures),
        };
        self.cheapest_with(cost).is_some_and(|it| it.captures <= most)
    }
}
