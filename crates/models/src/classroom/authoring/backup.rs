//! One file with every set and its results. docs/formats.md describes it.

use super::library::Head;
use super::{Authoring, Library};
use crate::classroom::Set;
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
            let blank = || results.has_results().then(|| Set::default().write());
            Some(Shelved { set: self.storage.load(&Self::key(*shelf)).or_else(blank)?, results })
        };
        let (class_list, sets) = (self.usual_class().read(), self.shelves.iter().filter_map(shelved).collect());
        serde_json::to_string(&Backup { format: FORMAT.into(), version: VERSION, class_list, sets }).unwrap_or_default()
    }

    fn put(&mut self, shelf: u32, set: &str) {
        self.storage.save(&Self::key(shelf), Some(set));
        self.choose(shelf);
    }

    /// The day, as YYYY-MM-DD.
    pub fn last_backup(&self) -> Slot {
        Slot::new(&self.storage, "teacher-backup".into())
    }

    /// The results join those of the same set, and a version of it that is not here gets a shelf of its own.
    /// `filled` keeps apart two copies of a set, which may be for two classes.
    fn restore(&mut self, Shelved { set, results }: Shelved, filled: &mut Vec<u32>) {
        let stored: Vec<_> =
            self.shelves.iter().map(|(shelf, _)| (*shelf, self.storage.load(&Self::key(*shelf)))).collect();
        let (head, is_here) = (Head::of(&set), stored.iter().any(|(_, own)| own.as_ref() == Some(&set)));
        let same = stored.iter().filter(|(shelf, _)| !filled.contains(shelf)).find_map(|(shelf, own)| {
            let own_head = Head::of(own.as_ref()?);
            let is_same = own_head
                .as_ref()
                .zip(head.as_ref())
                .map_or(own.as_ref() == Some(&set), |(own, other)| own.id == other.id);
            is_same.then(|| (*shelf, own_head.is_some_and(|own| own.is_blank())))
        });
        let is_free = self.storage.load(&Self::key(self.current)).is_none()
            && !KeptResults::load(&KeptResults::slot(&self.storage, self.current)).has_results();
        match same {
            Some((shelf, true)) => self.put(shelf, &set),
            Some((shelf, false)) => {
                if !is_here && !head.is_some_and(|head| head.is_blank()) {
                    self.add();
                    self.put(self.current, &set);
                    filled.push(self.current);
                }
                self.choose(shelf);
            }
            None if is_free => self.put(self.current, &set),
            None => {
                self.add();
                self.put(self.current, &set);
            }
        }
        filled.push(self.current);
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
        let mut filled = Vec::new();
        backup.sets.into_iter().for_each(|shelved| self.library.restore(shelved, &mut filled));
        self.library.reload();
        self.open_current();
        self.draft.said = Some(message!("backup-restored"));
        Ok(())
    }
}
