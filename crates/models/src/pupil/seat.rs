//! "Who are you?", on a device that pupils share. Each tab has its own answer.

use super::Pupil;
use crate::storage::{Memory, Slot, Stores};
use castling_rules::explain::{Message, message};
use std::rc::Rc;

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
    /// A device that has had one pupil asks nothing, unless it is known to be shared. `place` is the course, or a set.
    pub fn take(stores: &Stores, place: &str, is_shared: bool) -> Self {
        let seat = Self { stores: stores.clone(), choice: Slot::new(&stores.tab, format!("pupil-in:{place}")) };
        if seat.choice.read().is_empty() {
            seat.update(match &Pupil::everybody(stores)[..] {
                _ if is_shared => SeatAction::Ask,
                [] => SeatAction::Choose(Pupil::first_number(stores)),
                [only] => SeatAction::Choose(only.number),
                _ => SeatAction::Ask,
            });
        }
        seat
    }

    /// `None` while the question is asked.
    pub fn number(&self) -> Option<usize> {
        self.choice.read().parse().ok().filter(|number| *number >= Pupil::first_number(&self.stores))
    }

    /// While nobody is seated, nothing is kept.
    pub fn pupil(&self) -> Pupil {
        let nobody = || Pupil::from(&Stores::both(Rc::new(Memory::default())));
        self.number().map_or_else(nobody, |number| Pupil::new(&self.stores, number))
    }

    pub fn name(&self) -> String {
        self.pupil().record().name.clone()
    }

    pub fn update(&self, action: SeatAction) {
        match action {
            SeatAction::Ask => _ = self.choice.write(Some(ASKING)),
            SeatAction::IAm(name) => self.update(SeatAction::Choose(Pupil::named(&self.stores, &name).number)),
            SeatAction::Choose(number) => _ = self.choice.write(Some(&number.to_string())),
            SeatAction::Rename(name) => self.pupil().rename(&name),
            SeatAction::Refresh => {}
        }
    }

    /// The class list, and then the device's other pupils.
    pub fn candidates(&self, class: &[String], is_finished: &dyn Fn(&Pupil) -> bool) -> Vec<Candidate> {
        let mut everybody = Pupil::everybody(&self.stores);
        // Whoever came here by mistake has a way back.
        if everybody.is_empty() && class.is_empty() {
            everybody.push(Pupil::new(&self.stores, Pupil::first_number(&self.stores)));
        }
        let listed = |name: &String| Candidate {
            name: message!("own-words", text = name),
            is_finished: everybody.iter().any(|pupil| pupil.record().is_named(name) && is_finished(pupil)),
            action: SeatAction::IAm(name.clone()),
        };
        let other = |pupil: &Pupil| Candidate {
            name: match pupil.record().name.trim() {
                "" => message!(
                    "nameless-pupil",
                    number = pupil.number.saturating_sub(Pupil::first_number(&self.stores)) + 1
                ),
                text => message!("own-words", text),
            },
            is_finished: is_finished(pupil),
            action: SeatAction::Choose(pupil.number),
        };
        // Of two pupils with one name, the list leads only to the first.
        let first_named =
            |name: &String| everybody.iter().find(|pupil| pupil.record().is_named(name)).map(|it| it.number);
        let is_unlisted = |pupil: &&Pupil| class.iter().all(|name| first_named(name) != Some(pupil.number));
        class.iter().map(listed).chain(everybody.iter().filter(is_unlisted).map(other)).collect()
    }
}
