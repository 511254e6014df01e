//! The results of one set, as they are kept beside it. docs/formats.md describes the text.

use crate::browser::storage::{Slot, Storage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum ResultsAction {
    Paste(String),
    ClassList(String),
    /// By the key of an entry.
    Rename(String, String),
    /// Brings back what was pasted over, or cut out.
    Undo,
    Delete,
}

/// What the teacher gave. The tables are made from it.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct KeptResults {
    pub pasted: String,
    /// One name to a line.
    pub class_list: String,
    pub renamed: BTreeMap<String, String>,
    /// The pasted text and the class list, as they were before each loss.
    #[serde(skip)]
    pub earlier: Vec<(String, String)>,
}

/// Whether more is gone from the text than one key takes away.
fn has_lost(before: &str, after: &str) -> bool {
    let same_start = before.chars().zip(after.chars()).take_while(|(one, other)| one == other).count();
    let same_end = before.chars().rev().zip(after.chars().rev()).take_while(|(one, other)| one == other).count();
    before.chars().count() > (same_start + same_end).min(after.chars().count()) + 1
}

impl KeptResults {
    pub fn slot(storage: &Rc<dyn Storage>, shelf: u32) -> Slot {
        Slot::new(storage, format!("teacher-results:{shelf}"))
    }

    pub fn load(slot: &Slot) -> Self {
        serde_json::from_str(&slot.read()).unwrap_or_default()
    }

    /// Takes in another tab's change, which Undo must not write over.
    pub fn reload(&mut self, slot: &Slot) {
        let stored = Self::load(slot);
        if (&stored.pasted, &stored.class_list, &stored.renamed) != (&self.pasted, &self.class_list, &self.renamed) {
            *self = stored;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pasted.is_empty() && self.class_list.is_empty() && self.renamed.is_empty()
    }

    pub fn update(&mut self, action: ResultsAction, slot: &Slot) {
        let before = (self.pasted.clone(), self.class_list.clone());
        if matches!(&action, ResultsAction::Paste(text) if has_lost(&before.0, text))
            || matches!(&action, ResultsAction::ClassList(text) if has_lost(&before.1, text))
        {
            self.earlier.push(before.clone());
        }
        match action {
            ResultsAction::Paste(text) => self.pasted = text,
            ResultsAction::ClassList(text) => self.class_list = text,
            ResultsAction::Rename(key, name) => _ = self.renamed.insert(key, name),
            ResultsAction::Undo => (self.pasted, self.class_list) = self.earlier.pop().unwrap_or(before),
            ResultsAction::Delete => *self = Self::default(),
        }
        let json = serde_json::to_string(self).ok().filter(|_| !self.is_empty());
        slot.write(json.as_deref());
    }
}
