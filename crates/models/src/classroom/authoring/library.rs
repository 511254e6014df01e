//! The sets that this browser keeps. Each has a numbered shelf. docs/formats.md describes the keys.

use crate::classroom::results::KeptResults;
use crate::classroom::set::file;
use crate::storage::{Slot, Storage};
use castling_rules::explain::{Message, facts, message};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Clone)]
pub struct Library {
    /// Each shelf, with its set's title. `None` if that cannot be read.
    pub shelves: Vec<(u32, Option<String>)>,
    pub current: u32,
    pub storage: Rc<dyn Storage>,
    /// Shelves that this tab leaves out, since another may hold the next one unsaved.
    gap: u32,
}

/// What can be told of a set without reading its items.
#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Head {
    title: String,
    pub id: Option<u32>,
    items: Vec<IgnoredAny>,
}

impl Head {
    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.items.is_empty()
    }

    pub fn of(json: &str) -> Option<Self> {
        let head: Self = serde_json::from_str(json).ok()?;
        Some(Self { id: head.id.or_else(|| Some(file::digest(json))), ..head })
    }
}

impl Library {
    pub fn open(storage: Rc<dyn Storage>, random_seed: u32) -> Self {
        let mut library = Self { shelves: Vec::new(), current: 0, storage, gap: random_seed % 10_000 };
        library.current = library.reload();
        library
    }

    /// The first is where the first release kept its one set.
    pub fn key(shelf: u32) -> String {
        if shelf == 0 { "teacher-set".into() } else { format!("teacher-set:{shelf}") }
    }

    fn index(&self) -> Slot {
        Slot::new(&self.storage, "teacher-sets".into())
    }

    /// Takes in what other tabs have done, and returns the shelf that was last opened in any.
    pub fn reload(&mut self) -> u32 {
        let index = self.index().read();
        let numbers: Vec<u32> = index.split([';', ' ']).filter_map(|number| number.parse().ok()).collect();
        let (last_opened, listed) = numbers.split_first().filter(|(_, all)| !all.is_empty()).unwrap_or((&0, &[0]));
        // A full storage may have taken a set, and then not the index.
        let stored = self.storage.keys().into_iter().filter_map(|key| key.strip_prefix("teacher-set:")?.parse().ok());
        let shelves: BTreeSet<u32> = listed.iter().copied().chain(stored).collect();
        let title = |shelf| match self.storage.load(&Self::key(shelf)) {
            Some(json) => Head::of(&json).map(|set| set.title),
            None => Some(String::new()),
        };
        self.shelves = shelves.iter().map(|shelf| (*shelf, title(*shelf))).collect();
        *last_opened
    }

    /// Names the sets that would be gone with the page.
    pub fn warning(&self) -> Option<Message> {
        let name = |(index, (shelf, title)): (usize, &(u32, Option<String>))| {
            let title = match title.as_deref().map(str::trim) {
                None | Some("") => message!("set-without-title", number = index + 1),
                Some(text) => message!("own-words", text),
            };
            (self.storage.is_unsaved(&Self::key(*shelf))
                || KeptResults::slot(&self.storage, *shelf).is_unsaved() && *shelf != self.current)
                .then(|| message!("set-in-quotes", title))
        };
        let sets: Vec<_> = self.shelves.iter().enumerate().filter_map(name).collect();
        (!sets.is_empty()).then(|| message!("set-not-kept", sets = facts::list(sets)))
    }

    /// The class list that was last typed for any set.
    pub fn usual_class(&self) -> Slot {
        Slot::new(&self.storage, "teacher-class".into())
    }

    fn find(&self, is_wanted: impl Fn(Head) -> bool) -> Option<u32> {
        let head = |shelf| Head::of(&self.storage.load(&Self::key(shelf))?);
        self.shelves.iter().map(|(shelf, _)| *shelf).find(|shelf| head(*shelf).is_some_and(&is_wanted))
    }

    pub fn shelf_of(&self, identity: u32) -> Option<u32> {
        self.find(|head| head.id == Some(identity))
    }

    /// The shelf where hand-ins wait for their set.
    pub fn awaiting(&self, identity: u32) -> Option<u32> {
        self.find(|head| head.id == Some(identity) && head.is_blank())
    }

    pub fn has(&self, shelf: u32) -> bool {
        self.shelves.iter().any(|(own, _)| *own == shelf)
    }

    pub fn choose(&mut self, shelf: u32) {
        self.current = shelf;
        let shelves: Vec<_> = self.shelves.iter().map(|(shelf, _)| shelf.to_string()).collect();
        self.index().write(Some(&format!("{shelf};{}", shelves.join(" "))));
    }

    pub fn add(&mut self) {
        let taken = |shelf: &u32| self.has(*shelf) || self.storage.load(&Self::key(*shelf)).is_some();
        let after_last = self.shelves.iter().map(|(shelf, _)| shelf.wrapping_add(1 + self.gap)).max().unwrap_or(0);
        let shelf = (after_last..u32::MAX).find(|shelf| !taken(shelf)).unwrap_or(u32::MAX);
        self.shelves.push((shelf, Some(String::new())));
        self.choose(shelf);
    }

    /// With its results. The set before it is opened.
    pub fn delete_current(&mut self) {
        self.storage.save(&Self::key(self.current), None);
        KeptResults::slot(&self.storage, self.current).write(None);
        self.shelves.retain(|(shelf, _)| *shelf != self.current);
        match self.shelves.last() {
            Some(&(shelf, _)) => self.choose(shelf),
            None => self.add(),
        }
    }

    pub fn retitle(&mut self, title: Option<String>) {
        if let Some((_, own)) = self.shelves.iter_mut().find(|(shelf, _)| *shelf == self.current) {
            *own = title;
        }
    }
}
