//! What the widget shows at one time. The board, the status and the cards are made together, so that they agree.

use super::BoardWidget;
use crate::board::{Hints, Mood, Panel, Scene, Status};
use castling_rules::explain::moments::{self, Cause};
use castling_rules::explain::{Explanation, Passage, Voice, note};
use castling_rules::notation::Annotation;

pub struct Showing {
    pub scene: Scene,
    pub status: Status,
    pub panel: Panel,
}

impl BoardWidget {
    /// `layout="game"`.
    pub fn is_for_reading(&self) -> bool {
        self.asks_for(|given| given.is_for_reading(&mut Vec::new()))
    }

    /// Whether the list of moves marks those at which castling matters.
    pub fn marks_moments(&self) -> bool {
        (self.is_for_reading() || self.is_editable()) && self.board.settings.hints == Hints::Always
    }

    /// A reader of a game has no use for them.
    pub fn shown_notes(&self) -> Vec<Passage> {
        self.notes().iter().filter(|_| !self.is_for_reading()).map(|each| note(each).into()).collect()
    }

    pub fn showing(&self) -> Showing {
        let (board, remark) = (&self.board, &self.board.commentary.remark);
        if !self.is_loaded {
            return Showing { scene: Scene::of(board, Vec::new()), status: Status::default(), panel: Panel::default() };
        }
        let (mut status, mut panel) = (Status::of(board), Panel::of(board));
        if self.is_for_reading() {
            status.text.append(self.castle_at_hand());
            panel = Panel { marks: status.text.marks.clone(), ..Panel::default() };
        }
        if remark.text.is_empty() {
            status.text.append(self.introduction());
        }
        status.text.append(self.why_no_reply());
        status.spoken.append(panel.summary.clone());
        let drawings = board.history.annotation().map(Annotation::drawings).unwrap_or_default();
        // The author's arrows come first, until the reader asks about castling.
        let is_asked = remark.mood == Mood::Bad || board.commentary.selected.is_some();
        let is_asked = is_asked || board.commentary.pointed.is_some() || !remark.spoken.is_empty();
        let mut scene = match drawings.is_empty() || is_asked {
            true => Scene::of(board, panel.marks.clone()),
            false => Scene { drawings, ..Scene::of(board, Vec::new()) },
        };
        if let Some(given) = self.attributes.as_ref().filter(|_| board.history.node() == board.history.opening) {
            scene.drawings.extend(given.drawings(scene.viewpoint.size, &mut Vec::new()));
        }
        Showing { scene, status, panel }
    }

    /// The castle that an attack has just barred, where there are no cards to tell of it.
    fn castle_at_hand(&self) -> Passage {
        let (board, game, ply) = (&self.board, self.board.history.game(), self.board.history.ply());
        let is_told = board.settings.hints == Hints::Always && board.commentary.remark.refused.is_none();
        let told = |moment: moments::Moment| {
            let Cause::Barred(verdicts) = moment.cause else { return None };
            let why = Explanation::new(game, ply, verdicts.first()?, Voice::About).obstacle_with_marks();
            Some(moment.label.then(why))
        };
        moments::at(game, ply).into_iter().filter(|_| is_told).filter_map(told).collect()
    }
}
