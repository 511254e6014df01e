//! The set that is open. Every change is stored at once, and can be taken back.

use super::{Field, Library};
use crate::Shared;
use crate::classroom::{Item, Set};
use crate::storage::Storage;
use castling_rules::explain::{Error, Message, Passage, message};
use std::rc::Rc;

const MAX_UNDO: usize = 100;

#[derive(Clone)]
pub struct SetDraft {
    pub set: Shared<Set>,
    /// What the last change did.
    pub said: Option<Message>,
    pub alert: Option<Shared<Passage>>,
    earlier: Vec<Shared<Set>>,
    /// The item and the field in which the last change was typed. Typing on there is the same change.
    typing: Option<(usize, Field)>,
    storage: Rc<dyn Storage>,
    key: String,
}

impl SetDraft {
    /// A shelf with nothing on it gets a new set, with this id.
    pub fn open(library: &Library, id: u32) -> Result<Self, Error> {
        let stored = library.storage.load(&Library::key(library.current));
        Ok(Self::of(
            library,
            stored.map_or(Ok(Set { id: Some(id), ..Set::default() }), |json| Set::read_leniently(&json))?,
        ))
    }

    pub fn of(library: &Library, set: Set) -> Self {
        let (storage, key) = (library.storage.clone(), Library::key(library.current));
        Self { set: Shared::new(set), said: None, alert: None, earlier: Vec::new(), typing: None, storage, key }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Of the items. A title or a pass mark typed since then stays.
    pub fn undo(&mut self) {
        let Some(earlier) = self.earlier.pop() else { return };
        (self.said, self.typing) = (Some(message!("undone")), None);
        self.change(|set| set.items.clone_from(&earlier.items));
    }

    /// Tells whether the set has room for the change.
    pub fn change_items(&mut self, said: Option<Message>, change: impl FnOnce(&mut Vec<Item>)) -> bool {
        let before = self.set.clone();
        let is_made = self.change(|set| change(&mut set.items));
        if is_made {
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO));
            self.earlier.push(before);
            (self.said, self.typing) = (said, None);
        }
        is_made
    }

    pub fn change_item(&mut self, index: usize, item: Item, field: Option<Field>) {
        let (typing, earlier) = (field.map(|field| (index, field)), self.typing);
        let replace = |items: &mut Vec<Item>| items.get_mut(index).into_iter().for_each(|old| *old = item.clone());
        if self.change_items(None, replace) && typing.is_some() && typing == earlier {
            self.earlier.pop();
        }
        self.typing = typing;
    }

    /// Nothing is kept that could not be opened again.
    pub fn change(&mut self, change: impl FnOnce(&mut Set)) -> bool {
        // Hand-ins for the set as it was must still find it.
        let mut set = Set { id: Some(self.set.identity()), ..Set::clone(&self.set) };
        change(&mut set);
        let json = set.write();
        if let Err(error) = set.check_limits(&json) {
            self.report(Some(error.message));
            return false;
        }
        self.set = Shared::new(set);
        self.store(&json);
        true
    }

    pub fn store(&mut self, json: &str) {
        self.storage.save(&self.key, Some(json));
        self.alert = None;
    }

    /// A change that is not kept must not sound as if it were.
    pub fn news(&self) -> Option<&Message> {
        self.said.as_ref().filter(|_| !self.storage.is_unsaved(&self.key))
    }

    pub fn report(&mut self, alert: Option<Passage>) {
        self.alert = alert.map(Shared::new);
    }
}
