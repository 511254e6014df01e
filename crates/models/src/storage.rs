//! Where progress is kept. docs/formats.md describes the keys and their versions.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

const VERSION: &str = "v1;";

/// A browser's storage, or an LMS. Either may be blocked, full or damaged.
pub trait Storage {
    fn load(&self, key: &str) -> Option<String>;
    /// `None` removes the key. Tells whether it worked.
    fn save(&self, key: &str, value: Option<&str>) -> bool;
    fn keys(&self) -> Vec<String>;

    /// Whether the key's value will be gone with the page.
    fn is_unsaved(&self, _key: &str) -> bool {
        false
    }
}

/// Since 1970, by the device's own calendar.
pub type Day = i32;

#[derive(Clone)]
pub struct Stores {
    pub lasting: Rc<dyn Storage>,
    /// Survives a reload, and belongs to one tab.
    pub tab: Rc<dyn Storage>,
    pub today: Rc<dyn Fn() -> Day>,
}

impl Stores {
    /// With a calendar that stands still.
    pub fn new(lasting: Rc<dyn Storage>, tab: Rc<dyn Storage>) -> Self {
        Self { lasting, tab, today: Rc::new(|| 0) }
    }

    pub fn both(storage: Rc<dyn Storage>) -> Self {
        Self::new(storage.clone(), storage)
    }
}

/// Lasts as long as the page, and keeps the order in which keys came.
#[derive(Default)]
pub struct Memory(RefCell<Vec<(String, String)>>);

impl Memory {
    pub fn entries(&self) -> Vec<(String, String)> {
        self.0.borrow().clone()
    }
}

impl Storage for Memory {
    fn load(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|(own, _)| own == key).map(|(_, value)| value.clone())
    }

    fn save(&self, key: &str, value: Option<&str>) -> bool {
        let mut entries = self.0.borrow_mut();
        match (entries.iter_mut().find(|(own, _)| own == key), value) {
            (Some((_, kept)), Some(value)) => *kept = value.into(),
            (None, Some(value)) => entries.push((key.into(), value.into())),
            (_, None) => entries.retain(|(own, _)| own != key),
        }
        true
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}

/// Holds whatever a full or blocked storage will not take for as long as the page lasts, and offers it again.
/// It never writes over a newer release's data, or over what another tab has stored meanwhile.
pub struct Buffered {
    inner: Rc<dyn Storage>,
    unsaved: RefCell<Vec<Unsaved>>,
}

struct Unsaved {
    key: String,
    value: String,
    replaces: Option<String>,
}

impl Buffered {
    pub fn over(inner: Rc<dyn Storage>) -> Rc<dyn Storage> {
        Rc::new(Self { inner, unsaved: RefCell::default() })
    }

    fn unsaved(&self) -> RefMut<'_, Vec<Unsaved>> {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|it| self.inner.load(&it.key) == it.replaces);
        unsaved
    }

    fn offer(&self, key: &str, value: Option<&str>) -> bool {
        !self.inner.load(key).is_some_and(|stored| is_newer(&stored)) && self.inner.save(key, value)
    }
}

impl Storage for Buffered {
    fn load(&self, key: &str) -> Option<String> {
        self.unsaved().iter().find(|it| it.key == key).map(|it| it.value.clone()).or_else(|| self.inner.load(key))
    }

    fn save(&self, key: &str, value: Option<&str>) -> bool {
        let (is_saved, mut unsaved) = (self.offer(key, value), self.unsaved());
        unsaved.retain(|it| it.key != key);
        if is_saved {
            // There may be room again.
            unsaved.retain(|it| !self.offer(&it.key, Some(&it.value)));
        } else if let Some(value) = value {
            unsaved.push(Unsaved { key: key.into(), value: value.into(), replaces: self.inner.load(key) });
        }
        is_saved
    }

    fn keys(&self) -> Vec<String> {
        self.inner.keys().into_iter().chain(self.unsaved().iter().map(|it| it.key.clone())).collect()
    }

    fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved().iter().any(|it| it.key == key)
    }
}

/// The text after the version, if this release can read it.
pub fn body(stored: &str) -> Option<&str> {
    stored.strip_prefix(VERSION)
}

pub fn versioned(body: &str) -> String {
    format!("{VERSION}{body}")
}

pub fn is_newer(stored: &str) -> bool {
    let version = stored.strip_prefix('v').and_then(|rest| rest.split_once(';')?.0.parse::<u64>().ok());
    version.is_some_and(|version| version > 1)
}

/// One key of a storage.
#[derive(Clone)]
pub struct Slot {
    storage: Rc<dyn Storage>,
    key: String,
}

impl Slot {
    pub fn new(storage: &Rc<dyn Storage>, key: String) -> Self {
        Self { storage: storage.clone(), key }
    }

    /// Empty if there is nothing that this release can read.
    pub fn read(&self) -> String {
        self.storage.load(&self.key).as_deref().and_then(body).unwrap_or_default().into()
    }

    /// Whether what was last written will be gone with the page.
    pub fn is_unsaved(&self) -> bool {
        self.storage.is_unsaved(&self.key)
    }

    /// Tells whether the text was stored.
    pub fn write(&self, body: Option<&str>) -> bool {
        self.storage.save(&self.key, body.map(versioned).as_deref())
    }
}
