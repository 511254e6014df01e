//! A game with its variations.

use super::{Game, Move, Position};

/// The place of a node in its tree. It stays the same while other nodes come and go.
pub type NodeId = usize;

/// The start, before any move.
pub const ROOT: NodeId = 0;

/// Each node is a legal move, and carries a `T`, such as what an author wrote about it.
#[derive(Clone, PartialEq, Debug)]
pub struct Tree<T> {
    start: Position,
    nodes: Vec<Node<T>>,
}

#[derive(Clone, PartialEq, Debug)]
struct Node<T> {
    parent: NodeId,
    mv: Move,
    ply: usize,
    /// The first goes on with the line, and the others start variations.
    children: Vec<NodeId>,
    data: T,
}

/// One step through a tree, in the order in which a book prints it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Visit {
    Move(NodeId),
    /// A variation begins with this node.
    Open(NodeId),
    Close,
}

impl<T: Default> Tree<T> {
    pub fn new(start: Position) -> Self {
        let root = Node { parent: ROOT, mv: Move::Pass, ply: 0, children: Vec::new(), data: T::default() };
        Self { start, nodes: vec![root] }
    }

    pub fn of_game(game: &Game) -> Self {
        let mut tree = Self::new(game.at(0).clone());
        (1..=game.plies()).filter_map(|ply| game.move_to(ply)).fold(ROOT, |node, mv| tree.add(node, *mv));
        tree
    }

    /// The move must be legal after `parent`. It starts a variation if the line already goes on.
    pub fn add(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let (id, ply) = (self.nodes.len(), self.ply(parent) + 1);
        self.nodes.get_mut(parent).into_iter().for_each(|parent| parent.children.push(id));
        self.nodes.push(Node { parent, mv, ply, children: Vec::new(), data: T::default() });
        id
    }
}

impl<T> Tree<T> {
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Every id is below this.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn ply(&self, id: NodeId) -> usize {
        self.nodes.get(id).map_or(0, |node| node.ply)
    }

    pub fn parent(&self, id: NodeId) -> NodeId {
        self.nodes.get(id).map_or(ROOT, |node| node.parent)
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        self.nodes.get(id).map_or(&[], |node| &node.children)
    }

    pub fn mv(&self, id: NodeId) -> Move {
        self.nodes.get(id).map_or(Move::Pass, |node| node.mv)
    }

    pub fn data(&self, id: NodeId) -> Option<&T> {
        self.nodes.get(id).map(|node| &node.data)
    }

    pub fn data_mut(&mut self, id: NodeId) -> Option<&mut T> {
        self.nodes.get_mut(id).map(|node| &mut node.data)
    }

    /// Takes a move out, with all that follows it.
    pub fn remove(&mut self, id: NodeId) {
        let parent = self.parent(id);
        self.nodes.get_mut(parent).into_iter().for_each(|parent| parent.children.retain(|child| *child != id));
        if id != ROOT && id + 1 == self.nodes.len() {
            self.nodes.pop();
        }
    }

    /// The line that passes through a node, from the root to its end. A node's index in it is its ply.
    pub fn line(&self, through: NodeId) -> Vec<NodeId> {
        let mut line = vec![through];
        while let Some(&id) = line.last().filter(|id| **id != ROOT) {
            line.push(self.parent(id));
        }
        line.reverse();
        while let Some(&next) = line.last().and_then(|id| self.children(*id).first()) {
            line.push(next);
        }
        line
    }

    /// The moves from the start up to a node.
    pub fn game_to(&self, id: NodeId) -> Game {
        let mut game = Game::new(self.start.clone());
        self.line(id).into_iter().take(self.ply(id) + 1).skip(1).for_each(|id| game.push(self.mv(id)));
        game
    }

    /// Calls `visit` with each move, and the game that ends with it.
    pub fn for_each(&self, visit: &mut dyn FnMut(NodeId, &Game)) {
        let (mut game, mut waiting) = (Game::new(self.start.clone()), self.children(ROOT).to_vec());
        while let Some(id) = waiting.pop() {
            game.truncate(self.ply(id) - 1);
            game.push(self.mv(id));
            visit(id, &game);
            waiting.extend_from_slice(self.children(id));
        }
    }

    pub fn walk(&self) -> Vec<Visit> {
        let mut visits = Vec::new();
        self.walk_from(ROOT, &mut visits);
        visits
    }

    fn walk_from(&self, mut id: NodeId, visits: &mut Vec<Visit>) {
        while let Some((&next, others)) = self.children(id).split_first() {
            visits.push(Visit::Move(next));
            for &other in others {
                visits.extend([Visit::Open(other), Visit::Move(other)]);
                self.walk_from(other, visits);
                visits.push(Visit::Close);
            }
            id = next;
        }
    }

    /// The first move of each variation, in the order of the walk.
    pub fn variations(&self) -> Vec<NodeId> {
        self.walk().into_iter().filter_map(|visit| if let Visit::Open(id) = visit { Some(id) } else { None }).collect()
    }
}
