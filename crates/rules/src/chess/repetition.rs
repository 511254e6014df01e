//! Article 9.2: positions repeat only if the same moves are possible in them, so rights count, not present legality.

use super::{Color, Game, Move, Position, Right, Wing};

#[derive(Clone, PartialEq, Debug)]
pub enum Repetition {
    /// The plies at which the position has stood, the present one included.
    Claimable(Vec<usize>),
    /// The diagram has stood three times, but the position has not.
    Differs {
        plies: Vec<usize>,
        /// Whose right went in between, and at which ply. `None`: an en passant capture made the difference.
        lost: Option<(Color, Right, usize)>,
        /// A move with which the side to move can make a correct claim.
        claim_with: Option<Move>,
    },
}

fn same_diagram(one: &Position, other: &Position) -> bool {
    one.turn == other.turn && one.board == other.board
}

fn same_position(one: &Position, other: &Position) -> bool {
    same_diagram(one, other) && one.rights == other.rights && one.en_passant == other.en_passant
}

impl Game {
    fn plies_like(&self, position: &Position, up_to: usize, same: fn(&Position, &Position) -> bool) -> Vec<usize> {
        (0..=up_to).filter(|ply| same(self.at(*ply), position)).collect()
    }

    /// Article 9.6.1: the game is drawn, with no claim.
    pub fn is_fivefold(&self, ply: usize) -> bool {
        self.plies_like(self.at(ply), ply, same_position).len() >= 5
    }

    /// `None` until the diagram at `ply` stands for the third time.
    pub fn repetition(&self, ply: usize) -> Option<Repetition> {
        let now = self.at(ply);
        let plies = self.plies_like(now, ply, same_diagram);
        let first = *plies.first().filter(|_| plies.len() >= 3)?;
        let identical = self.plies_like(now, ply, same_position);
        if identical.len() >= 3 {
            return Some(Repetition::Claimable(identical));
        }
        let mut lost = None;
        for color in [Color::White, Color::Black] {
            for right in [Right::Castle(Wing::Kingside), Right::Castle(Wing::Queenside), Right::Leap] {
                let at = self.loss(ply, color, right).and_then(|loss| loss.ply).filter(|at| *at > first);
                lost = lost.or(at.map(|at| (color, right, at)));
            }
        }
        let makes_a_third = |mv: &Move| self.plies_like(&now.after(mv), ply, same_position).len() >= 2;
        Some(Repetition::Differs { plies, lost, claim_with: now.legal_moves().into_iter().find(makes_a_third) })
    }
}
