//! A figure's picture and its sentence, made together so that they agree.

use super::Figure;
use crate::board::{Hints, Mood, Scene, Status};
use castling_rules::chess::{Move, Verdict};
use castling_rules::explain::{Explanation, Mark, Outlook, Passage, Tone, Voice, ending};

pub struct FigureShowing {
    pub scene: Scene,
    pub status: Status,
    /// Of the castle that the sentence judges, if it does.
    pub outlook: Option<Outlook>,
}

impl Figure {
    pub fn showing(&self) -> FigureShowing {
        let (board, history, remark) = (&self.board, &self.board.history, &self.board.commentary.remark);
        if !self.is_loaded {
            return FigureShowing { scene: Scene::of(board, Vec::new()), status: Status::default(), outlook: None };
        }
        let brief = |it: &Verdict| Explanation::new(history.game(), history.ply(), it, Voice::About).in_brief();
        let (own, mut status) = (self.verdict(), Status::without_repetition(board));
        let is_free = remark.text.is_empty() || self.has_just_moved && remark.mood == Mood::Plain;
        let told = match remark.refused {
            Some(special) => history.verdict_on(history.ply(), &Move::Special(special)),
            None => own.clone().filter(|_| is_free && board.settings.hints == Hints::Always),
        };
        if let Some(verdict) = &told {
            if self.has_just_moved {
                status.spoken = std::mem::take(&mut status.text);
            }
            status.text = brief(verdict).then(Passage::from(ending(board.position()).filter(|_| self.has_moved())));
        }
        let mut scene = Scene::of(board, status.text.marks.clone());
        if !self.has_moved() {
            scene.drawings.clone_from(&self.drawings);
        }
        if let Some(ranks) = self.ranks {
            // Even a verdict that is not told yet must have its pieces in sight.
            let mut needed = own.iter().flat_map(|it| brief(it).marks).collect::<Vec<_>>();
            needed.extend(Mark::squares(&scene.last_move, Tone::Noted).into_iter().filter(|_| self.has_moved()));
            ranks.crop(&mut scene, &needed);
        }
        let has_castled = remark.mood == Mood::Good;
        FigureShowing {
            scene,
            status,
            outlook: told.as_ref().map(Outlook::of).or(has_castled.then_some(Outlook::Allowed)),
        }
    }
}
