//! The game on the board with its variations, the place in it, and the way back to the game that was loaded.

use crate::Shared;
use castling_rules::chess::{Color, Game, Move, NodeId, Position, ROOT, Verdict};
use castling_rules::notation::{Annotation, GameTree, Reading, san};

#[derive(Clone, PartialEq)]
pub struct History {
    loaded: Shared<Reading>,
    /// The loaded tree, and after its nodes those that were played on the board.
    tree: Shared<GameTree>,
    /// By node.
    written: Shared<Vec<Written>>,
    /// The line through the node that is shown, by ply.
    line: Shared<Vec<NodeId>>,
    game: Shared<Game>,
    ply: usize,
    /// Where Reset leads.
    pub opening: NodeId,
    /// After a switch of rules: the start under each rule set, as the moves before the switch left it.
    carried_starts: Shared<Vec<Position>>,
}

/// A move as a list shows it.
#[derive(Clone, PartialEq)]
pub struct Written {
    pub number: u32,
    pub side: Color,
    pub san: String,
}

impl Written {
    fn of(before: &Position, mv: &Move) -> Self {
        Self { number: before.fullmoves, side: before.turn, san: san::write(before, mv) }
    }
}

impl History {
    pub fn new(loaded: Reading) -> Self {
        let (tree, line, ply) = (loaded.tree.clone(), loaded.tree.line(ROOT), loaded.opening_ply());
        let mut written = vec![Written { number: 0, side: Color::White, san: String::new() }; tree.size()];
        tree.for_each(&mut |id, game| {
            if let Some(slot) = written.get_mut(id) {
                *slot = Written::of(game.at(game.plies() - 1), &tree.mv(id));
            }
        });
        Self {
            opening: line.get(ply).copied().unwrap_or(ROOT),
            ply,
            game: Shared::new(loaded.game.clone()),
            line: Shared::new(line),
            written: Shared::new(written),
            tree: Shared::new(tree),
            loaded: Shared::new(loaded),
            carried_starts: Shared::new(Vec::new()),
        }
    }

    /// The score goes on after the illegal castle at which the game stops.
    pub fn plays_on(&self) -> bool {
        self.loaded.plays_on()
    }

    pub fn after_switch(loaded: Reading, starts: Vec<Position>) -> Self {
        Self { carried_starts: Shared::new(starts), ..Self::new(loaded) }
    }

    pub fn carry(&mut self, starts: Vec<Position>) {
        self.carried_starts = Shared::new(starts);
    }

    pub fn loaded(&self) -> &Reading {
        &self.loaded
    }

    pub fn tree(&self) -> &Shared<GameTree> {
        &self.tree
    }

    /// The line through the move that is shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn has_moves(&self) -> bool {
        self.game.plies() > 0
    }

    pub fn written(&self, id: NodeId) -> Option<&Written> {
        self.written.get(id).filter(|_| id != ROOT)
    }

    /// The SAN of the move that is shown.
    pub fn last_san(&self) -> &str {
        self.written(self.node()).map_or("", |written| &written.san)
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn node(&self) -> NodeId {
        self.line.get(self.ply).copied().unwrap_or(ROOT)
    }

    pub fn is_in_line(&self, id: NodeId) -> bool {
        self.line.get(self.tree.ply(id)) == Some(&id)
    }

    /// The innermost variation that the board is in, counted from 1 in the order of the text.
    pub fn variation(&self) -> Option<usize> {
        Some(self.tree.variations().iter().rposition(|first| self.is_in_line(*first))? + 1)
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

    pub fn annotation(&self) -> Option<&Annotation> {
        self.tree.data(self.node())
    }

    pub fn comment(&self) -> String {
        self.annotation().map(|it| format!("{} {}", it.lead_text(), it.text()).trim().into()).unwrap_or_default()
    }

    /// The illegal castle at which the loaded game stops, if that is where the board stands.
    pub fn refusal_here(&self) -> Option<&Verdict> {
        let game = &self.loaded.game;
        self.loaded.refusal().filter(|_| self.ply == game.plies() && self.position() == game.end())
    }

    /// Along the present line.
    pub fn go(&mut self, ply: usize) {
        self.visit(self.line.get(ply).or(self.line.last()).copied().unwrap_or(ROOT));
    }

    pub fn visit(&mut self, id: NodeId) {
        let line = self.tree.line(id);
        if line != *self.line {
            let in_common = line.iter().zip(self.line.iter()).take_while(|(new, old)| new == old).count();
            self.game.truncate(in_common - 1);
            line.iter().skip(in_common).for_each(|id| self.game.push(self.tree.mv(*id)));
            self.line = Shared::new(line);
        }
        self.ply = self.tree.ply(id);
    }

    /// Drops the moves that were played on the board.
    pub fn reset(&mut self) {
        let size = self.loaded.tree.size();
        if self.tree.size() > size {
            self.tree = Shared::new(self.loaded.tree.clone());
            self.written.truncate(size);
        }
        self.visit(self.opening);
    }

    /// The move must be legal. One that the tree does not have yet goes on with the line, or starts a variation.
    pub fn play(&mut self, mv: Move) {
        let known = self.tree.children(self.node()).iter().copied().find(|id| self.tree.mv(*id) == mv);
        let id = known.unwrap_or_else(|| {
            let (node, written) = (self.node(), Written::of(self.position(), &mv));
            self.written.push(written);
            self.tree.add(node, mv)
        });
        self.visit(id);
    }

    /// Steps back, and takes the move out of the game if it was played on the board.
    pub fn undo(&mut self) {
        let (node, parent) = (self.node(), self.tree.parent(self.node()));
        if node >= self.loaded.tree.size() {
            self.tree.remove(node);
            self.written.truncate(self.tree.size());
        }
        self.visit(parent);
    }
}
