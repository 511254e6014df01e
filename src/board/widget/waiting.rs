//! A problem's rights come from the detective, who works in slices. A change that needs them waits its turn, whole.

use super::handover::Handover;
use super::{BoardWidget, WidgetAction};
use crate::board::Attributes;
use crate::features::HAS_EXTRAS;
use crate::think::retro::Casebook;

#[derive(Clone)]
pub(super) enum Change {
    Configure { new: Attributes, rereads: bool },
    TakeOver(Handover),
    Act(WidgetAction),
}

impl BoardWidget {
    /// While there is one, its work must be done, and then `WidgetAction::Resume` sent.
    pub fn open_casebook(&self) -> Option<&Casebook> {
        (HAS_EXTRAS && (self.awaits_claims || !self.waiting.is_empty())).then_some(&self.casebook)
    }

    /// Whether the board still shows what it had before the latest change.
    pub fn is_behind(&self) -> bool {
        HAS_EXTRAS && !self.waiting.is_empty()
    }

    pub(super) fn submit(&mut self, change: Change) {
        self.waiting.push_back(change);
        self.resume();
    }

    pub(super) fn resume(&mut self) {
        while let Some(change) = self.waiting.pop_front() {
            let before = self.is_about_a_problem(&change).then(|| (self.clone(), change.clone()));
            match change {
                Change::Configure { new, rereads } => self.apply_attributes(new, rereads),
                Change::TakeOver(handover) => self.inherit(handover),
                Change::Act(action) => self.act(action),
            }
            if let Some((before, change)) = before.filter(|_| self.casebook.has_open_case()) {
                *self = before;
                return self.waiting.push_front(change);
            }
        }
        if self.awaits_claims {
            self.check_claims();
        }
    }

    fn is_about_a_problem(&self, change: &Change) -> bool {
        match change {
            Change::Configure { new, .. } => new.problem,
            Change::TakeOver(handover) => handover.attributes.problem,
            Change::Act(_) => self.asks_for(|given| given.problem),
        }
    }
}
