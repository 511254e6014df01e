//! A problem's rights come from the detective, who works in slices. A change that needs them waits its turn, whole.
//!
//! Only reading a change tells which diagrams it asks about. So it is tried, and taken back if it left a case open.
//! The casebook is shared with the copy that comes back, so the next try finds the work done.
//! The element's methods do not come this way: it holds them back until the board is no longer behind.

use super::handover::Handover;
use super::{BoardWidget, WidgetAction};
use crate::board::{Action, Attributes};
use crate::features::HAS_EXTRAS;

#[derive(Clone)]
pub(super) enum Change {
    Configure { new: Attributes, rereads: bool },
    TakeOver(Handover),
    Act(WidgetAction),
}

impl BoardWidget {
    /// While this holds, `WidgetAction::Investigate` must be sent, once in each of the page's tasks.
    pub fn needs_detective(&self) -> bool {
        self.is_behind() || HAS_EXTRAS && self.unchecked_claims.is_some()
    }

    /// Whether the board still shows what it had before the latest change.
    pub fn is_behind(&self) -> bool {
        HAS_EXTRAS && !self.waiting.is_empty()
    }

    pub(super) fn submit(&mut self, change: Change) {
        self.waiting.push_back(change);
        if self.waiting.len() == 1 {
            self.resume();
        }
    }

    pub(super) fn investigate(&mut self) {
        if self.casebook.has_open_case() {
            return self.casebook.work();
        }
        self.resume();
        if let Some(start) = self.unchecked_claims.clone() {
            self.check_claims(start);
        }
    }

    /// What the user did to the old position means nothing to a new one. A reply says itself which it is for.
    pub(super) fn forget_waiting_acts(&mut self) {
        self.waiting.retain(|change| match change {
            Change::Act(action) => matches!(action, WidgetAction::Reply(..) | WidgetAction::Board(Action::Flip)),
            Change::Configure { .. } | Change::TakeOver(_) => true,
        });
    }

    fn resume(&mut self) {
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
    }

    fn is_about_a_problem(&self, change: &Change) -> bool {
        match change {
            Change::Configure { new, .. } => new.problem,
            Change::TakeOver(handover) => handover.attributes.problem,
            Change::Act(_) => self.asks_for(|given| given.problem),
        }
    }
}
