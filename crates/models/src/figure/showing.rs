//! A figure's picture and its sentence, made together so that they agree.

use super::Figure;
use crate::board::{Hints, InPlay, Mood, Scene, Status, targets};
use castling_rules::explain::{Explanation, Mark, Outlook, Tone, Voice, ending, message};

pub struct FigureShowing {
    pub scene: Scene,
    pub status: Status,
    /// Of the figure's own castle, while the sentence judges it.
    pub outlook: Option<Outlook>,
}

impl Figure {
    pub fn showing(&self) -> FigureShowing {
        let Self { game, hand, remark, serial, settings, .. } = self;
        let (position, ply, verdict) = (game.end(), game.plies(), self.verdict());
        let brief = verdict.as_ref().map(|it| Explanation::new(game, ply, it, Voice::About).in_brief());
        // Even a verdict that is still to be told must have its pieces in sight.
        let mut needed =
            brief.as_ref().filter(|_| settings.hints != Hints::Off).map(|it| it.marks.clone()).unwrap_or_default();
        let brief = brief.filter(|_| remark.text.is_empty() && settings.hints == Hints::Always);
        let outlook = verdict.as_ref().filter(|_| brief.is_some()).map(Outlook::of);
        let is_told = brief.is_some() || remark.mood != Mood::Plain || hand.chooser.is_some() || !self.is_loaded;
        let state = ending(position).filter(|_| self.has_moved());
        let state = state.or((!is_told).then(|| message!("to-move", side = position.turn)));
        let text = remark.text.clone().then(brief).then(state);
        let mut scene = Scene::in_play(InPlay {
            game,
            ply,
            hand,
            remark,
            serial: *serial,
            settings: *settings,
            down: None,
            marks: text.marks.clone(),
            targets: targets(hand, settings.hints, None, &|| position.legal_moves()),
            can_lift: &|square| hand.chooser.is_none() && self.is_own(square),
        });
        scene.follows_pointer = false;
        if self.has_moved() {
            needed.extend(Mark::squares(&scene.last_move, Tone::Noted));
        } else {
            scene.last_move.clear();
            scene.drawings.clone_from(&self.drawings);
        }
        if let Some(ranks) = self.ranks.filter(|_| !self.is_whole) {
            ranks.crop(&mut scene, &needed);
        }
        let status =
            Status { text, spoken: remark.spoken.clone(), mood: remark.mood, serial: *serial, ..Status::default() };
        FigureShowing { scene, status, outlook }
    }
}
