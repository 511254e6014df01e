//! What a board gives to the one that takes its place: one in a larger wasm, or in the same wasm after a fault.

use super::waiting::Change;
use super::{BoardWidget, Input};
use crate::board::{Action, Attributes, History};
use crate::browser::Model;
use crate::chess::{NodeId, ROOT, Visit};
use crate::notation::{Source, san};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Handover {
    pub(super) attributes: Attributes,
    shown: Option<(Source, u32)>,
    /// The moves in the order of a walk through the tree.
    moves: Vec<HandedMove>,
    node: NodeId,
    chosen_game: usize,
    is_flipped: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct HandedMove {
    id: NodeId,
    parent: NodeId,
    san: String,
}

impl BoardWidget {
    pub fn hand_over(&self) -> Handover {
        let history = &self.board.history;
        let handed = |visit| {
            let Visit::Move(id) = visit else { return None };
            Some(HandedMove { id, parent: history.tree().parent(id), san: history.written(id)?.san.clone() })
        };
        Handover {
            attributes: self.attributes.clone().unwrap_or_default(),
            shown: self.shown.clone(),
            moves: history.tree().walk().into_iter().filter_map(handed).collect(),
            node: history.node(),
            chosen_game: self.chosen_game,
            is_flipped: self.board.settings.is_flipped,
        }
    }

    /// Goes on where another wasm's board stopped. The page has had its events already.
    pub fn take_over(&mut self, handover: Handover) {
        self.submit(Change::TakeOver(handover));
    }

    pub(super) fn inherit(&mut self, Handover { attributes, shown, moves, node, chosen_game, is_flipped }: Handover) {
        self.apply_attributes(attributes.clone(), true);
        self.chosen_game = chosen_game;
        if let Some((source, seed)) = shown {
            let input = self.input.clone();
            self.seed = seed;
            self.read(&source, attributes.problem);
            if matches!(input, Input::Unreadable(_)) {
                self.input = input;
            } else if source == attributes.source {
                self.board.history.opening = attributes.opening(self.board.history.loaded()).0;
            }
            let here = replay(&mut self.board.history, &moves, node);
            self.board.update(Action::Visit(here));
        }
        self.board.settings.is_flipped = is_flipped || self.board.opponent.is_some() && self.board.settings.is_flipped;
        self.take_events();
    }
}

/// Returns what has become of the other board's node `shown`.
fn replay(history: &mut History, moves: &[HandedMove], shown: NodeId) -> NodeId {
    let mut renamed = vec![(ROOT, ROOT)];
    let own = |renamed: &[(NodeId, NodeId)], id| renamed.iter().rfind(|(old, _)| *old == id).map(|(_, new)| *new);
    for HandedMove { id, parent, san } in moves {
        let Some(parent) = own(&renamed, *parent) else { continue };
        history.visit(parent);
        if let Ok(mv) = san::read(history.game(), history.ply(), san) {
            history.play(mv);
            renamed.push((*id, history.node()));
        }
    }
    own(&renamed, shown).unwrap_or(history.opening)
}
