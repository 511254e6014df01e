//! The game on the board, the place in it, and the way back to the game that was loaded.

use crate::browser::Shared;
use crate::chess::{Game, Move, Position, Verdict};
use crate::notation::{Fault, MoveFault, Reading, san};

#[derive(Clone, PartialEq)]
pub struct History {
    loaded: Shared<Reading>,
    game: Shared<Game>,
    /// The SAN of each move.
    moves: Shared<Vec<String>>,
    ply: usize,
    /// How many half-moves the game still has in common with the loaded one.
    in_common: usize,
    /// Where Reset leads.
    pub opening_ply: usize,
    /// After a switch of rules: the start under each rule set, as the moves before the switch left it.
    carried_starts: Shared<Vec<Position>>,
}

impl History {
    pub fn new(loaded: Reading) -> Self {
        let ply = loaded.game.plies();
        Self::at(Shared::new(loaded), ply, ply)
    }

    pub fn after_switch(loaded: Reading, starts: Vec<Position>) -> Self {
        Self { carried_starts: Shared::new(starts), ..Self::new(loaded) }
    }

    fn at(loaded: Shared<Reading>, ply: usize, opening_ply: usize) -> Self {
        let (game, in_common) = (Shared::new(loaded.game.clone()), loaded.game.plies());
        let written = |ply| Some(san::write(game.at(ply), game.move_to(ply + 1)?));
        let moves = Shared::new((0..in_common).filter_map(written).collect());
        Self {
            loaded,
            game,
            moves,
            ply: ply.min(in_common),
            in_common,
            opening_ply,
            carried_starts: Shared::new(Vec::new()),
        }
    }

    pub fn loaded(&self) -> &Reading {
        &self.loaded
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn position(&self) -> &Position {
        self.game.at(self.ply)
    }

    pub fn carried_starts(&self) -> &[Position] {
        &self.carried_starts
    }

    pub fn last_move(&self) -> Option<&Move> {
        self.game.move_to(self.ply)
    }

    pub fn comment(&self) -> String {
        let here = self.loaded.comments.iter().filter(|(ply, _)| *ply == self.ply && self.ply <= self.in_common);
        here.map(|(_, comment)| comment.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// The illegal castle at which the loaded game stops, if that is where the board stands.
    pub fn refusal_here(&self) -> Option<&Verdict> {
        let Reading { game, stopped, .. } = self.loaded();
        let Some(Fault::Move { why: MoveFault::Refused(verdict), .. }) = stopped else { return None };
        (self.ply == game.plies() && self.position() == game.end()).then_some(verdict)
    }

    /// The verdict on a special move of the side to move at `ply`.
    pub fn verdict_on(&self, ply: usize, mv: &Move) -> Option<Verdict> {
        let (position, special) = (self.game.at(ply), mv.special()?);
        let plan = position.plans(position.turn).into_iter().find(|plan| plan.special == *special)?;
        Some(self.game.judge(ply, plan))
    }

    pub fn go(&mut self, ply: usize) {
        self.ply = ply.min(self.game.plies());
    }

    pub fn reset(&mut self) {
        self.restore(self.opening_ply);
    }

    /// The move must be legal. Playing the game's own next move keeps the rest of the game.
    pub fn play(&mut self, mv: Move) {
        if self.game.move_to(self.ply + 1) != Some(&mv) {
            let written = san::write(self.position(), &mv);
            self.cut();
            self.moves.push(written);
            self.game.push(mv);
        }
        self.ply += 1;
    }

    /// Plays these moves from the start, as far as they are legal.
    pub fn replay(&mut self, moves: &[String]) {
        self.ply = 0;
        for written in moves {
            let Ok(mv) = san::read(&self.game, self.ply, written) else { return };
            self.play(mv);
        }
    }

    /// Taking back the pupil's own moves brings back the loaded moves that they replaced.
    pub fn undo(&mut self) {
        self.ply = self.ply.saturating_sub(1);
        if self.ply > self.in_common {
            self.cut();
        } else {
            self.restore(self.ply);
        }
    }

    fn restore(&mut self, ply: usize) {
        if self.game.plies() == self.in_common && self.in_common == self.loaded.game.plies() {
            return self.go(ply);
        }
        let carried_starts = self.carried_starts.clone();
        *self = Self { carried_starts, ..Self::at(self.loaded.clone(), ply, self.opening_ply) };
    }

    fn cut(&mut self) {
        self.game.truncate(self.ply);
        self.moves.truncate(self.ply);
        self.in_common = self.in_common.min(self.ply);
    }
}
