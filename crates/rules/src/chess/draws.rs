//! The draws of today's Laws that need no stalemate: articles 5.2.2, 9.2 and 9.3.

use super::{Game, Position, Repetition, Role};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Draw {
    Repetition,
    FiftyMoves,
    DeadMaterial,
}

impl Position {
    /// Whether the men that are left can never give mate: a lone knight, or men that all keep to one colour.
    pub fn has_dead_material(&self) -> bool {
        let men = || self.board.men().filter(|(_, man)| man.role != Role::King);
        let is_knight = |role| matches!(role, Role::Knight | Role::ClassicKnight | Role::ModernKnight);
        let is_colourbound = |role| matches!(role, Role::Bishop | Role::Fers | Role::Alfil | Role::Wizard);
        let keep_to = |colour| men().all(|(at, man)| is_colourbound(man.role) && (at.file + at.rank) % 2 == colour);
        keep_to(0) || keep_to(1) || men().count() == 1 && men().all(|(_, man)| is_knight(man.role))
    }

    pub fn has_fifty_quiet_moves(&self) -> bool {
        self.halfmoves >= 100
    }
}

impl Game {
    /// A draw that stands, or that either player may claim. Mate comes first.
    pub fn draw(&self, ply: usize) -> Option<Draw> {
        let position = self.at(ply);
        let draw = if position.has_dead_material() {
            Draw::DeadMaterial
        } else if position.has_fifty_quiet_moves() {
            Draw::FiftyMoves
        } else if matches!(self.repetition(ply), Some(Repetition::Claimable(_))) {
            Draw::Repetition
        } else {
            return None;
        };
        position.ending().is_none().then_some(draw)
    }
}
