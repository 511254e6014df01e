//! The pupils of a device, and the one record that holds all that each has done.

mod desk;
mod ideas;
mod record;
mod seat;
mod steps;
pub mod version1;

pub use desk::{Desk, DeskAction, Personal};
pub use ideas::Grasp;
pub use record::{Outcome, Record, Work};
pub use seat::{Candidate, Seat, SeatAction};
pub use steps::Steps;

use crate::storage::{Slot, Stores};
use std::cell::RefCell;
use std::rc::Rc;

const KEY: &str = "pupil:";
const FIRST_NUMBER: &str = "first-pupil";

/// The way to a pupil's record. Each change is made to what is stored at that moment, so widgets and tabs add up.
#[derive(Clone)]
pub struct Pupil {
    stores: Stores,
    pub number: usize,
    /// The identity of the set that is being worked on, if any.
    set: Option<u32>,
    /// A view asks many times for each change.
    last_read: Rc<RefCell<(String, Rc<Record>)>>,
}

impl From<&Stores> for Pupil {
    fn from(stores: &Stores) -> Self {
        Self::new(stores, 0)
    }
}

impl Pupil {
    pub fn new(stores: &Stores, number: usize) -> Self {
        Self { stores: stores.clone(), number, set: None, last_read: Rc::default() }
    }

    /// All who have a name or some work on this device.
    pub fn everybody(stores: &Stores) -> Vec<Self> {
        let number = |key: &String| key.strip_prefix(KEY)?.parse::<u16>().ok();
        let last = stores.lasting.keys().iter().filter_map(number).max().unwrap_or(0);
        (0..=last.into()).map(|number| Self::new(stores, number)).filter(|it| !it.record().is_blank()).collect()
    }

    /// The pupil of this name, or else a new one.
    pub fn named(stores: &Stores, name: &str) -> Self {
        let everybody = Self::everybody(stores);
        everybody.iter().find(|pupil| pupil.record().is_named(name)).cloned().unwrap_or_else(|| {
            let pupil = Self::new(stores, everybody.last().map_or(Self::first_number(stores), |last| last.number + 1));
            pupil.rename(name.trim());
            pupil
        })
    }

    /// No number is given twice, since another tab may still hold it.
    fn first_number(stores: &Stores) -> usize {
        Slot::new(&stores.lasting, FIRST_NUMBER.into()).read().parse().unwrap_or(0)
    }

    pub fn forget_everybody(stores: &Stores) {
        let next = Self::everybody(stores).last().map_or(Self::first_number(stores), |last| last.number + 1);
        for storage in [&stores.lasting, &stores.tab] {
            for key in storage.keys().iter().filter(|key| key.starts_with(KEY) || version1::is_progress(key)) {
                storage.save(key, None);
            }
        }
        Slot::new(&stores.lasting, FIRST_NUMBER.into()).write(Some(&next.to_string()));
    }

    pub fn in_set(&self, identity: u32) -> Self {
        Self { set: Some(identity), ..self.clone() }
    }

    /// What this tab alone remembers. A set has one course for all tabs.
    pub fn in_tab(&self) -> Self {
        match self.set {
            None => Self::new(&Stores::both(self.stores.tab.clone()), self.number),
            Some(_) => self.clone(),
        }
    }

    fn slot(&self) -> Slot {
        Slot::new(&self.stores.lasting, format!("{KEY}{}", self.number))
    }

    pub fn record(&self) -> Rc<Record> {
        let (text, mut last_read) = (self.slot().read(), self.last_read.borrow_mut());
        if text.is_empty() && self.number == 0 {
            return version1::record(&self.stores).into();
        }
        if last_read.0 != text {
            let record = serde_json::from_str(&text).unwrap_or_default();
            *last_read = (text, Rc::new(record));
        }
        last_read.1.clone()
    }

    /// Tells whether the record was stored.
    pub fn save(&self, record: &Record) -> bool {
        let json = serde_json::to_string(record).ok().filter(|_| *record != Record::default());
        let is_saved = self.slot().write(json.as_deref());
        if is_saved && self.number == 0 {
            version1::forget_course(&self.stores);
        }
        is_saved
    }

    pub fn change(&self, change: impl FnOnce(&mut Record)) -> bool {
        let mut record = Record::clone(&self.record());
        change(&mut record);
        self.save(&record)
    }

    pub fn rename(&self, name: &str) {
        self.change(|record| record.name = name.into());
    }

    /// In the set, or else outside any.
    pub fn work(&self) -> Work {
        self.record().work.iter().find(|work| work.set == self.set).cloned().unwrap_or(Work::of(self.set))
    }

    pub fn save_work(&self, work: Work) -> bool {
        self.change(|record| {
            record.work.retain(|other| other.set != self.set);
            record.work.extend(Some(work).filter(|work| *work != Work::of(self.set)));
        })
    }

    pub fn change_work(&self, change: impl FnOnce(&mut Work)) -> bool {
        let mut work = self.work();
        change(&mut work);
        self.save_work(work)
    }

    /// The name and the ideas go with the last of the work, since the next to come may be somebody else.
    pub fn clear(&self, clear: impl Fn(&mut Work)) {
        self.in_tab().change_work(&clear);
        self.change_work(&clear);
        if self.set.is_none() && self.record().work.is_empty() {
            self.save(&Record::default());
        }
    }
}
