//! One file with every set and its results. docs/formats.md describes it.

use super::library::Head;
use super::{Authoring, Library};
use crate::classroom::results::KeptResults;
use crate::storage::Slot;
use castling_rules::explain::{Error, message};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "castling-lab-backup";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Backup {
    format: String,
    version: u32,
    #[serde(default)]
    class_list: String,
    #[serde(default)]
    sets: Vec<Shelved>,
}

#[derive(Serialize, Deserialize)]
struct Shelved {
    /// Its file's very text, so that even one which cannot be read is kept.
    set: String,
    results: KeptResults,
}

pub fn is_backup(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

impl Library {
    pub fn backup(&self) -> String {
        let shelved = |(shelf, _): &(u32, _)| {
            let results = KeptResults::load(&KeptResults::slot(&self.storage, *shelf));
            Some(Shelved { set: self.storage.load(&Self::key(*shelf))?, results })
        };
        let (class_list, sets) = (self.usual_class().read(), self.shelves.iter().filter_map(shelved).collect());
        serde_json::to_string(&Backup { format: FORMAT.into(), version: VERSION, class_list, sets }).unwrap_or_default()
    }

    /// The day, as YYYY-MM-DD.
    pub fn last_backup(&self) -> Slot {
        Slot::new(&self.storage, "teacher-backup".into())
    }

    /// A set that differs from the one here gets a shelf of its own.
    fn restore(&mut self, Shelved { set, results }: Shelved) {
        let (stored, head) = (|shelf| self.storage.load(&Self::key(shelf)), Head::of(&set).unwrap_or_default());
        let same = self.shelves.iter().map(|(shelf, _)| *shelf).find(|shelf| stored(*shelf).as_ref() == Some(&set));
        let known = same.or_else(|| self.shelf_of(head.id?).filter(|_| head.items.is_empty()));
        let free = head.id.and_then(|id| self.awaiting(id)).or(stored(self.current).is_none().then_some(self.current));
        match known.or(free) {
            Some(shelf) => self.choose(shelf),
            None => self.add(),
        }
        if known.is_none() {
            self.storage.save(&Self::key(self.current), Some(&set));
        }
        let slot = KeptResults::slot(&self.storage, self.current);
        let mut kept = KeptResults::load(&slot);
        kept.absorb(results);
        kept.save(&slot);
    }
}

impl Authoring {
    pub(super) fn restore(&mut self, json: &str) -> Result<(), Error> {
        let read = serde_json::from_str(json.trim_start_matches('\u{feff}'));
        let backup: Backup = read.map_err(|_| Error::new("bad-set", message!("backup-damaged")))?;
        if backup.version > VERSION {
            return Err(Error::new("newer-version", message!("set-is-newer", version = backup.version)));
        }
        if self.library.usual_class().read().is_empty() {
            self.library.usual_class().write(Some(&backup.class_list));
        }
        backup.sets.into_iter().for_each(|shelved| self.library.restore(shelved));
        self.library.reload();
        self.open_current();
        self.draft.said = Some(message!("backup-restored"));
        Ok(())
    }
}
