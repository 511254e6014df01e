//! The results of the open set, and hand-ins that arrive for any.

use super::{Authoring, Library, SetsAction};
use crate::Shared;
use crate::classroom::Set;
use crate::classroom::results::{KeptResults, ResultsAction, hand_ins_in};
use crate::storage::Slot;
use castling_rules::explain::message;

impl Authoring {
    pub fn has_unsaved_results(&self) -> bool {
        self.results_slot().is_unsaved()
    }

    pub(super) fn results_slot(&self) -> Slot {
        KeptResults::slot(&self.library.storage, self.library.current)
    }

    pub(super) fn load_results(&mut self) {
        self.results = Shared::new(KeptResults::load(&self.results_slot()));
        self.complete_results();
    }

    /// A set starts with the class list that was last typed.
    pub(super) fn complete_results(&mut self) {
        if self.results.class_list.is_empty() && !self.results.has_results() {
            self.results.class_list = self.library.usual_class().read();
        }
        if !self.results.pasted.is_empty() {
            self.note_edition();
        }
    }

    pub(super) fn note_edition(&mut self) {
        if self.results.note_edition(&self.draft.set) {
            self.results.save(&self.results_slot());
        }
    }

    pub(super) fn on_results(&mut self, action: ResultsAction) {
        let (slot, listed) = (self.results_slot(), self.results.class_list.clone());
        self.results.update(action, &slot);
        if self.results.class_list != listed {
            self.library.usual_class().write(Some(&self.results.class_list));
        }
        // A set that was never changed is not stored yet.
        if self.library.storage.load(&Library::key(self.library.current)).is_none() {
            self.draft.change(|_| {});
        }
        self.draft.report(None);
        self.complete_results();
    }

    /// Each goes to its own set. One for a set that is not here waits in an empty one with the same identity.
    pub(super) fn receive(&mut self, text: &str) {
        let hand_ins = hand_ins_in(text);
        for hand_in in hand_ins.iter().flatten() {
            if hand_in.set != self.draft.set.identity()
                && let Some(shelf) = self.library.shelf_of(hand_in.set)
            {
                self.on_sets(SetsAction::Choose(shelf));
            }
            if hand_in.set != self.draft.set.identity() {
                self.shelve(Set { id: Some(hand_in.set), ..Set::default() }, message!("set-not-here"));
            }
            self.on_results(ResultsAction::Add(hand_in.write()));
        }
        let is_sound = !hand_ins.is_empty() && hand_ins.iter().all(Option::is_some);
        self.draft.report((!is_sound).then(|| message!("no-hand-in").into()));
    }
}
