//! What counting the men says about a diagram. Every count is a lower bound, so a real game always passes.

use castling_rules::chess::{Board, Color, Role, Square};

const ARMY: i8 = 16;
/// More captures than any game has.
const UNREACHABLE: i8 = 64;

pub struct Census {
    pub missing: i8,
    /// The fewest captures that bring the pawns to their squares.
    pub pawn_captures: i8,
    /// The pawns, and the men that can only be promoted pawns.
    pawns_used: usize,
}

impl Census {
    pub fn of(board: &Board, color: Color) -> Self {
        let (mut missing, mut promoted, mut pawns) = (ARMY, 0, Vec::new());
        let (mut queens, mut rooks, mut knights, mut dark_bishops, mut light_bishops) = (1, 2, 2, 1, 1);
        for (square, man) in board.men() {
            if man.color != color {
                continue;
            }
            missing -= 1;
            let originals_left: &mut i8 = match man.role {
                Role::Queen => &mut queens,
                Role::Rook => &mut rooks,
                Role::Knight => &mut knights,
                Role::Bishop if (square.file + square.rank) % 2 == 0 => &mut dark_bishops,
                Role::Bishop => &mut light_bishops,
                Role::Pawn => {
                    pawns.push(board.size.square_for(color, square));
                    continue;
                }
                _ => continue,
            };
            *originals_left -= 1;
            promoted += usize::from(*originals_left < 0);
        }
        Self { missing, pawn_captures: fewest_captures(&pawns), pawns_used: pawns.len() + promoted }
    }

    fn fits(&self, enemy: &Self) -> bool {
        self.pawns_used <= 8 && self.pawn_captures <= enemy.missing
    }
}

pub fn adds_up(board: &Board) -> bool {
    let (white, black) = (Census::of(board, Color::White), Census::of(board, Color::Black));
    white.fits(&black) && black.fits(&white)
}

/// Gives each pawn a starting file of its own. A capture shifts it by one file, and takes it one rank forward.
fn fewest_captures(pawns: &[Square]) -> i8 {
    // For each set of starting files, the cost of giving them to that many of the first pawns.
    let mut costs = [UNREACHABLE; 256];
    costs[0] = 0;
    let mut fewest = UNREACHABLE;
    for files in 0..costs.len() {
        let Some(&cost) = costs.get(files).filter(|cost| **cost < fewest) else { continue };
        let Some(pawn) = pawns.get(files.count_ones() as usize) else {
            fewest = cost;
            continue;
        };
        for file in 0..8 {
            let shift = (pawn.file - file).abs();
            if shift < pawn.rank
                && let Some(known) = costs.get_mut(files | 1 << file)
            {
                *known = (cost + shift).min(*known);
            }
        }
    }
    fewest
}
