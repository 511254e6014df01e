//! What the user has done on a board, so that it outlasts a fault in another widget of the same wasm.

use super::BoardWidget;
use crate::Model;
use crate::board::{Action, History};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Move, NodeId, ROOT, Visit};
use castling_rules::notation::{self, Header, Reading, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    loaded: Source,
    header: Header,
    /// Each with its node and its parent, in the order of a walk through the tree.
    moves: Vec<(NodeId, NodeId, Move)>,
    node: NodeId,
    /// Of the move in hand, under touch-move.
    acts: Vec<Act>,
    chosen_game: usize,
    is_flipped: bool,
}

impl BoardWidget {
    pub fn snapshot(&self) -> Option<Snapshot> {
        let (history, tree) = (&self.board.history, self.board.history.tree());
        let listed = |visit| if let Visit::Move(id) = visit { Some((id, tree.parent(id), tree.mv(id))) } else { None };
        (self.is_loaded && !self.is_pending()).then(|| Snapshot {
            loaded: self.loaded_source(),
            header: history.loaded().header.clone(),
            moves: tree.walk().into_iter().filter_map(listed).collect(),
            node: history.node(),
            acts: self.board.touch_move.in_progress().map(|arbiter| arbiter.acts.clone()).unwrap_or_default(),
            chosen_game: self.chosen_game,
            is_flipped: self.board.settings.is_flipped,
        })
    }

    /// It takes effect once the attributes have been read.
    pub fn restore(&mut self, snapshot: Snapshot) {
        self.snapshot = Some(snapshot);
    }

    pub(super) fn resume(&mut self) {
        let Some(Snapshot { loaded, header, moves, node, acts, chosen_game, is_flipped }) = self.snapshot.take() else {
            return;
        };
        if loaded != self.loaded_source() {
            let Ok(reading) = notation::read(&loaded, 0) else { return };
            self.board.load(History::new(Reading { header, ..reading }));
            (self.is_loaded, self.proofs) = (true, Vec::new());
        }
        let mut renamed = vec![(ROOT, ROOT)];
        let own =
            |renamed: &[(NodeId, NodeId)], id| renamed.iter().rfind(|(old, _)| *old == id).map_or(ROOT, |it| it.1);
        for (id, parent, mv) in moves {
            self.board.history.visit(own(&renamed, parent));
            self.board.history.play(mv);
            renamed.push((id, self.board.history.node()));
        }
        self.board.update(Action::Visit(own(&renamed, node)));
        acts.into_iter().for_each(|act| self.board.update(Action::Act(act)));
        (self.chosen_game, self.board.settings.is_flipped) = (chosen_game, is_flipped);
        // The page has had these already.
        self.board.events.clear();
    }
}
