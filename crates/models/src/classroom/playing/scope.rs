//! Keeps the progress of one set, and of one pupil, apart from every other's on the device.

use crate::storage::{self, Storage, Stores};
use std::rc::Rc;

struct Scoped {
    device: Rc<dyn Storage>,
    prefix: String,
    /// The set was begun when all progress was kept together, so that is where its earlier part is.
    inherits: bool,
}

/// A set has one run for all tabs, so that no tab holds on to an earlier pupil's.
pub fn stores(device: &Stores, set: u32, inherits: bool) -> Stores {
    Stores::both(Rc::new(Scoped { device: device.lasting.clone(), prefix: format!("set:{set:x}:"), inherits }))
}

/// The first pupil has the device's own keys.
pub fn seat(device: &Stores, number: usize) -> Stores {
    let prefix = if number == 0 { String::new() } else { format!("seat:{number}:") };
    Stores::both(Rc::new(Scoped { device: device.lasting.clone(), prefix, inherits: false }))
}

impl Storage for Scoped {
    fn keys(&self) -> Vec<String> {
        self.device.keys().iter().filter_map(|key| key.strip_prefix(&self.prefix)).map(String::from).collect()
    }

    fn load(&self, key: &str) -> Option<String> {
        self.device.load(&format!("{}{key}", self.prefix)).or_else(|| self.device.load(key).filter(|_| self.inherits))
    }

    fn save(&self, key: &str, value: Option<&str>) -> bool {
        // What has been cleared must not be inherited again.
        let empty = self.inherits.then(|| storage::versioned(""));
        self.device.save(&format!("{}{key}", self.prefix), value.or(empty.as_deref()))
    }
}
