//! The results of one set, as they are kept beside it. docs/formats.md describes the text.

use crate::storage::{Slot, Storage};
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
    #[serde(skip)]
    pub losses: Vec<Loss>,
}

/// An edit that took text out of the pasted text, or else out of the class list.
#[derive(Clone, PartialEq, Debug)]
pub struct Loss {
    is_pasted: bool,
    before: String,
    after: String,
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

    fn text(&mut self, is_pasted: bool) -> &mut String {
        if is_pasted { &mut self.pasted } else { &mut self.class_list }
    }

    fn edit(&mut self, is_pasted: bool, after: String) {
        let before = std::mem::replace(self.text(is_pasted), after.clone());
        if has_lost(&before, &after) {
            self.losses.push(Loss { is_pasted, before, after });
        }
    }

    /// Lines that were added since the loss stay.
    fn undo(&mut self) {
        let Some(Loss { is_pasted, before, after }) = self.losses.pop() else { return };
        let text = self.text(is_pasted);
        let is_added = |line: &&str| !after.lines().chain(before.lines()).any(|known| known.starts_with(line));
        *text = std::iter::once(before.as_str()).chain(text.lines().filter(is_added)).collect::<Vec<_>>().join("\n");
    }

    pub fn update(&mut self, action: ResultsAction, slot: &Slot) {
        match action {
            ResultsAction::Paste(text) => self.edit(true, text),
            ResultsAction::ClassList(text) => self.edit(false, text),
            ResultsAction::Rename(key, name) => _ = self.renamed.insert(key, name),
            ResultsAction::Undo => self.undo(),
            ResultsAction::Delete => *self = Self::default(),
        }
        let json = serde_json::to_string(self).ok().filter(|_| !self.is_empty());
        slot.write(json.as_deref());
    }
}
