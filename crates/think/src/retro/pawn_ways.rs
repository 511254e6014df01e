//! The ways of a pawn, counted in captures.

use super::ground::Ground;
use shakmaty::{Bitboard, Color, File, Rank, Square, attacks};

impl Ground {
    /// Where the pawn of this file can have gone, by making as few captures as it can.
    pub fn pawn_ways(&self, color: Color, file: File) -> PawnWays {
        let start = Square::from_coords(file, color.relative_rank(Rank::Second));
        let mut ways = PawnWays { by_captures: vec![Bitboard::from(start)], color, traps: self.traps(color.pawn()) };
        if self.still.contains(start) {
            return ways;
        }
        ways.by_captures.clear();
        let (traps, mut entries) = (ways.traps, Bitboard::from(start));
        while entries.any() {
            let reached = entries.into_iter().fold(Bitboard::EMPTY, |all, entry| all | self.run(color, entry, traps));
            ways.by_captures.push(reached);
            entries = captures_from(color, reached & !traps) & !self.still;
        }
        ways
    }

    /// The squares of a pawn's march along a file, from `entry` on.
    fn run(&self, color: Color, entry: Square, traps: Bitboard) -> Bitboard {
        let (mut run, mut here) = (Bitboard::from(entry), entry);
        while let Some(next) = here.offset(color.fold_wb(8, -8)).filter(|_| !traps.contains(here)) {
            // Two pawns that face each other on a file cannot change places.
            let passes = |(owner, wall): &(Color, Bitboard)| *owner != color && wall.is_subset(run.with(next));
            if self.still.contains(next) || self.walls.iter().any(passes) {
                break;
            }
            (run, here) = (run.with(next), next);
        }
        run
    }
}

/// The squares that one pawn can reach with no capture, with exactly one, and so on.
#[derive(Clone, PartialEq, Debug)]
pub struct PawnWays {
    by_captures: Vec<Bitboard>,
    color: Color,
    traps: Bitboard,
}

impl PawnWays {
    /// The fewest captures that bring the pawn to one of these squares, and such a square.
    pub fn cheapest(&self, goals: Bitboard) -> Option<(usize, Square)> {
        self.by_captures.iter().enumerate().find_map(|(captures, reach)| Some((captures, (*reach & goals).first()?)))
    }

    pub fn within(&self, captures: usize) -> Bitboard {
        self.by_captures.iter().take(captures + 1).fold(Bitboard::EMPTY, |all, reach| all | *reach)
    }

    /// Where it may have captured, on a way to one of `goals` with at most `most` captures.
    pub fn capture_squares(&self, goals: Bitboard, most: usize) -> Bitboard {
        let (mut found, mut leads_on) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for (captures, reach) in self.by_captures.iter().enumerate().take(most + 1).skip(1).rev() {
            let useful = self.behind((goals | leads_on) & *reach, *reach);
            let before = self.by_captures.get(captures - 1).copied().unwrap_or_default();
            let landings = useful & captures_from(self.color, before);
            found |= landings;
            leads_on = captures_from(!self.color, landings);
        }
        found
    }

    /// The squares on which it turns, on one way to `end` with exactly so many captures, with both ends.
    pub fn route(&self, end: Square, captures: usize) -> Vec<Square> {
        let (mut route, mut here) = (vec![end], end);
        for made in (0..=captures).rev() {
            let reach = self.by_captures.get(made).copied().unwrap_or_default();
            let before = made.checked_sub(1).and_then(|made| self.by_captures.get(made)).map(|it| *it & !self.traps);
            let entries = before.map_or(Bitboard::from_rank(self.color.relative_rank(Rank::Second)), |before| {
                captures_from(self.color, before)
            });
            let entries = entries & self.behind(here.into(), reach);
            let Some(entry) = entries.into_iter().min_by_key(|entry| entry.distance(here)) else { break };
            let from = before.and_then(|before| (captures_from(!self.color, entry.into()) & before).first());
            route.extend([entry].into_iter().chain(from));
            here = from.unwrap_or(entry);
        }
        route.dedup();
        route.reverse();
        route
    }

    /// These squares, and those behind them on their files for as long as they lie in `reach`.
    fn behind(&self, squares: Bitboard, reach: Bitboard) -> Bitboard {
        (0..6).fold(squares, |all, _| all | all.shift(self.color.fold_wb(-8, 8)) & reach)
    }
}

fn captures_from(color: Color, squares: Bitboard) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |all, square| all | attacks::pawn_attacks(color, square))
}
