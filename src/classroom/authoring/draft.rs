//! The teacher's set, which is kept across reloads, and the way back through its changes.

use crate::browser::Shared;
use crate::browser::storage::Storage;
use crate::classroom::{Item, Set};
use crate::explain::{Error, Message, Passage, message};
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum DraftAction {
    Rename(String),
    Move {
        from: usize,
        to: usize,
    },
    Remove(usize),
    New,
    Undo,
    /// Another tab has changed the stored set.
    Reload,
    /// What came of presenting, printing or exporting the set.
    Report(Option<Error>),
}

/// A title is typed with no step of its own, so a step holds one only if it replaced it.
struct Earlier {
    title: Option<String>,
    items: Vec<Item>,
}

#[derive(Clone)]
pub struct SetDraft {
    pub set: Shared<Set>,
    /// What the last change did.
    pub said: Option<Message>,
    pub alert: Option<Shared<Passage>>,
    earlier: Vec<Rc<Earlier>>,
    storage: Rc<dyn Storage>,
    /// The stored set is from a newer release, and must be left as it is.
    is_from_newer_release: bool,
}

impl SetDraft {
    pub const KEY: &str = "teacher-set";

    pub fn open(storage: Rc<dyn Storage>) -> Self {
        let mut draft = Self {
            set: Shared::default(),
            said: None,
            alert: None,
            earlier: Vec::new(),
            storage,
            is_from_newer_release: false,
        };
        draft.load();
        draft
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn update(&mut self, action: DraftAction) {
        let (mut set, count) = (Set::clone(&self.set), self.set.items.len());
        match action {
            DraftAction::Rename(title) => self.keep(Set { title, ..set }),
            DraftAction::Move { from, to } if from < count && to < count => {
                set.items.swap(from, to);
                self.replace(set, message!("item-moved", number = to + 1));
            }
            DraftAction::Remove(index) if index < count => {
                set.items.remove(index);
                self.replace(set, message!("item-removed", number = index + 1));
            }
            DraftAction::Move { .. } | DraftAction::Remove(_) => {}
            DraftAction::New => self.replace(Set::default(), message!("set-started")),
            DraftAction::Undo => {
                let Some(earlier) = self.earlier.pop() else { return };
                self.said = Some(message!("undone"));
                self.keep(Set { title: earlier.title.clone().unwrap_or(set.title), items: earlier.items.clone() });
            }
            // Each tab follows the others, so none can write an outdated set over theirs, even by Undo.
            DraftAction::Reload => self.load(),
            DraftAction::Report(error) => self.alert = error.map(|error| Shared::new(error.message)),
        }
    }

    pub fn replace(&mut self, set: Set, said: Message) {
        let Set { title, items } = Set::clone(&self.set);
        self.earlier.push(Rc::new(Earlier { title: Some(title).filter(|old| *old != set.title), items }));
        self.said = Some(said);
        self.keep(set);
    }

    fn load(&mut self) {
        (self.said, self.earlier) = (None, Vec::new());
        match self.storage.load(Self::KEY).map(|stored| Set::read(&stored)) {
            Some(Ok(set)) => self.set = Shared::new(set),
            Some(Err(error)) => {
                self.is_from_newer_release = error.code == "newer-version";
                self.alert = Some(Shared::new(message!("kept-set-unreadable").then(error.message)));
            }
            None => {}
        }
    }

    fn keep(&mut self, set: Set) {
        let is_kept = !self.is_from_newer_release && self.storage.save(Self::KEY, Some(&set.write()));
        self.alert = self.alert.take().filter(|_| !is_kept);
        if !is_kept && self.alert.as_deref() != Some(&message!("set-not-kept").into()) {
            self.alert = Some(Shared::new(message!("set-not-kept").into()));
        }
        self.set = Shared::new(set);
    }
}
