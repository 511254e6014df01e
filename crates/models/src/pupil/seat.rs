//! "Who are you?", on a device that pupils share. Each tab has its own answer.

use super::Pupil;
use crate::storage::{Slot, Stores};
use castling_rules::explain::{Message, message};

/// In the tab's storage, in place of a pupil's number.
const ASKING: &str = "?";

#[derive(Clone, PartialEq, Debug)]
pub enum SeatAction {
    Ask,
    /// Goes on with the work of the pupil of this name, or starts theirs.
    IAm(String),
    Choose(usize),
    Rename(String),
    /// Another widget or tab may have changed what is stored.
    Refresh,
}

/// An answer to the question.
#[derive(PartialEq)]
pub struct Candidate {
    pub name: Message,
    pub is_finished: bool,
    pub action: SeatAction,
}

#[derive(Clone)]
pub struct Seat {
    pub stores: Stores,
    choice: Slot,
}

impl Seat {
    /// A device that has had one pupil asks nothing. `place` is the course, or a set.
    pub fn take(stores: &Stores, place: &str) -> Self {
        let seat = Self { stores: stores.clone(), choice: Slot::new(&stores.tab, format!("pupil-in:{place}")) };
        if seat.choice.read().is_empty() {
            seat.update(match &Pupil::everybody(stores)[..] {
                [] => SeatAction::Choose(0),
                [only] => SeatAction::Choose(only.number),
                _ => SeatAction::Ask,
            });
        }
        seat
    }

    /// `None` while the question is asked.
    pub fn number(&self) -> Option<usize> {
        self.choice.read().parse().ok()
    }

    pub fn pupil(&self) -> Option<Pupil> {
        Some(Pupil::new(&self.stores, self.number()?))
    }

    pub fn name(&self) -> String {
        self.pupil().map(|pupil| pupil.record().name.clone()).unwrap_or_default()
    }

    pub fn update(&self, action: SeatAction) {
        match action {
            SeatAction::Ask => _ = self.choice.write(Some(ASKING)),
            SeatAction::IAm(name) => self.update(SeatAction::Choose(Pupil::named(&self.stores, &name).number)),
            SeatAction::Choose(number) => _ = self.choice.write(Some(&number.to_string())),
            SeatAction::Rename(name) => self.pupil().iter().for_each(|pupil| pupil.rename(&name)),
            SeatAction::Refresh => {}
        }
    }

    /// The class list, and then the device's other pupils.
    pub fn candidates(&self, class: &[String], is_finished: &dyn Fn(&Pupil) -> bool) -> Vec<Candidate> {
        let everybody = Pupil::everybody(&self.stores);
        let listed = |name: &String| Candidate {
            name: message!("own-words", text = name),
            is_finished: everybody.iter().any(|pupil| pupil.record().is_named(name) && is_finished(pupil)),
            action: SeatAction::IAm(name.clone()),
        };
        let other = |pupil: &Pupil| Candidate {
            name: match pupil.record().name.trim() {
                "" => message!("nameless-pupil", number = pupil.number + 1),
                text => message!("own-words", text),
            },
            is_finished: is_finished(pupil),
            action: SeatAction::Choose(pupil.number),
        };
        let is_unlisted = |pupil: &&Pupil| !class.iter().any(|name| pupil.record().is_named(name));
        class.iter().map(listed).chain(everybody.iter().filter(is_unlisted).map(other)).collect()
    }
}
