//! The game on the board, the place in it, and the way back to the game that was loaded.

use crate::chess::{Game, Move, Position, Setup};
use crate::notation::{Reading, san};
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

fn next_revision() -> usize {
    static LAST: AtomicUsize = AtomicUsize::new(0);
    LAST.fetch_add(1, Ordering::Relaxed)
}

pub struct Record {
    pub loaded: Reading,
    pub game: Game,
    pub ply: usize,
    /// The SAN of each move. Shared, so that a view need not copy a long list.
    pub moves: Rc<Vec<String>>,
    /// How many half-moves the game still has in common with the loaded one.
    in_common: usize,
    revision: usize,
}

impl Record {
    pub fn new(loaded: Reading) -> Self {
        let mut record =
            Self { game: loaded.game.clone(), loaded, ply: 0, moves: Rc::default(), in_common: 0, revision: 0 };
        record.restore(usize::MAX);
        record
    }

    pub fn of(setup: Setup, position: Position) -> Self {
        Self::new(Reading::of(setup, position))
    }

    pub fn position(&self) -> &Position {
        self.game.at(self.ply)
    }

    /// Differs between any two states of any two records, so that views can skip what has not changed.
    pub fn stamp(&self) -> String {
        format!("{} {}", self.revision, self.ply)
    }

    pub fn last_move(&self) -> Option<&Move> {
        self.game.move_to(self.ply)
    }

    pub fn comment(&self) -> String {
        let here = self.loaded.comments.iter().filter(|(ply, _)| *ply == self.ply && self.ply <= self.in_common);
        here.map(|(_, comment)| comment.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn go(&mut self, ply: usize) {
        self.ply = ply.min(self.game.plies());
    }

    /// Back to the loaded game.
    pub fn restore(&mut self, ply: usize) {
        let game = self.loaded.game.clone();
        let written = |ply| Some(san::write(game.at(ply), game.move_to(ply + 1)?));
        self.moves = Rc::new((0..game.plies()).filter_map(written).collect::<Vec<_>>());
        self.in_common = game.plies();
        self.game = game;
        self.revision = next_revision();
        self.go(ply);
    }

    /// The move must be legal. Playing the game's own next move keeps the rest of the game.
    pub fn play(&mut self, mv: Move) {
        if self.game.move_to(self.ply + 1) != Some(&mv) {
            let written = san::write(self.position(), &mv);
            self.cut();
            Rc::make_mut(&mut self.moves).push(written);
            self.game.push(mv);
        }
        self.ply += 1;
    }

    /// Taking back the pupil's own moves brings back the loaded moves that they replaced.
    pub fn undo(&mut self) {
        self.ply = self.ply.saturating_sub(1);
        if self.ply > self.in_common {
            self.cut();
        } else if self.game.plies() > self.in_common {
            self.restore(self.ply);
        }
    }

    fn cut(&mut self) {
        self.game.truncate(self.ply);
        self.revision = next_revision();
        Rc::make_mut(&mut self.moves).truncate(self.ply);
        self.in_common = self.in_common.min(self.ply);
    }
}
