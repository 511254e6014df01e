//! One position under every rule set that fits its board.

use super::{Hints, Record, Scene, Table};
use crate::chess::{Rules, Setup, rule_sets};
use crate::coach::{Mark, Tone, text};
use crate::notation::{fen, san};

pub struct Comparison {
    pub rules: Rules,
    /// `None` if the position cannot arise under these rules.
    pub scene: Option<Scene>,
    pub line: String,
}

/// In the order of `rule_sets::ALL`, which is by date.
pub fn compare(setup: &Setup, flipped: bool, hints: Hints) -> Vec<Comparison> {
    let under = |rules: Rules| {
        let Ok((position, _)) = setup.check(rules) else {
            return Comparison { rules, scene: None, line: text::DOES_NOT_FIT.into() };
        };
        let mut scene = Scene::still(&position.board, flipped);
        if hints != Hints::Always {
            return Comparison { rules, scene: Some(scene), line: String::new() };
        }
        let mut open = Vec::new();
        for plan in position.plans(position.turn).iter().filter(|plan| position.allows(plan)) {
            let to = plan.special.king.to;
            if Mark::tone_on(&scene.marks, to).is_none() {
                scene.marks.push(Mark::Square(to, Tone::Safe));
                // Of the many forms that share a destination, only the king's part is listed.
                open.extend(san::special(rules, &plan.special).split('/').next().map(String::from));
            }
        }
        let line = if open.is_empty() { text::NONE_OPEN.into() } else { text::open_here(open.join(", ")) };
        Comparison { rules, scene: Some(scene), line }
    };
    rule_sets::ALL.iter().copied().filter(|rules| rules.size == setup.size).map(under).collect()
}

impl Table {
    /// The start as it was written, since a FEN written under a leap's rules forgets which rooks are unmoved.
    pub fn compared_setup(&self) -> Setup {
        if self.record.ply == 0 { self.record.loaded.setup.clone() } else { fen::setup(self.position()) }
    }

    pub(super) fn switch_rules(&mut self, rules: Rules) {
        let setup = self.compared_setup();
        let Some((position, _)) = setup.check(rules).ok().filter(|_| rules != self.position().rules) else { return };
        // Coming back to the rules of a game, at the same position, brings its moves back.
        let kept = self.shelved.take_if(|kept| kept.position().rules == rules && *kept.position() == position);
        let left = std::mem::replace(&mut self.record, kept.unwrap_or_else(|| Record::of(setup, position)));
        if !left.moves.is_empty() && self.shelved.as_ref().is_none_or(|kept| kept.moves.len() <= left.moves.len()) {
            self.shelved = Some(left);
        }
        self.start_afresh();
    }
}
