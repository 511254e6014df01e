//! The pupils who share a device. Each has a seat in a set, with progress that no other pupil's can touch.

use super::{Player, PlayerAction, scope};
use crate::classroom::Set;
use crate::classroom::hand_in::HandIn;
use crate::course::progress;
use crate::storage::{Slot, Stores};
use crate::{Effect, Model, Spot};
use castling_rules::explain::{Message, message};

/// In the tab's storage, in place of a seat's number.
const ASKING: &str = "?";

#[derive(Clone)]
pub(super) struct Seat {
    device: Stores,
    set: u32,
    number: usize,
}

/// An answer to "Who are you?".
pub struct Candidate {
    pub name: Message,
    pub is_finished: bool,
    pub action: PlayerAction,
}

impl Seat {
    /// Each tab has its own pupil.
    fn choice(&self) -> Slot {
        Slot::new(&self.device.tab, format!("seat-in:{:x}", self.set))
    }

    fn pupil_keys(&self) -> impl Iterator<Item = String> {
        self.device.lasting.keys().into_iter().filter(|key| key.starts_with("set:") || key.starts_with("seat:"))
    }

    /// Of everybody who has done any set here.
    fn known_names(&self) -> Vec<String> {
        let keys = self.pupil_keys().filter(|key| key.rsplit(':').next() == Some(progress::NAME));
        let mut names: Vec<String> = Vec::new();
        for name in keys.map(|key| Slot::new(&self.device.lasting, key).read()) {
            if !name.trim().is_empty() && !names.iter().any(|known| is_same_name(known, &name)) {
                names.push(name.trim().into());
            }
        }
        names.sort_unstable();
        names
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase().split_whitespace().eq(other.to_lowercase().split_whitespace())
}

impl Player {
    pub fn new(set: Set, device: Stores, path: String, random_seed: u32) -> Self {
        let seat = Seat { set: Self::key(&set, &device), device, number: 0 };
        let choice = seat.choice().read();
        let mut player =
            Self::seated(set, Seat { number: choice.parse().unwrap_or(0), ..seat.clone() }, path, random_seed);
        player.is_asking = choice == ASKING;
        if choice.is_empty() {
            player.greet(&seat.known_names());
        }
        player
    }

    fn seated(set: Set, seat: Seat, path: String, random_seed: u32) -> Self {
        let (bookmark, stores) = Self::progress_in(&set, &seat, &path);
        Self { seat: Some(seat), ..Self::open(set, bookmark, stores, path, None, random_seed) }
    }

    fn progress_in(set: &Set, seat: &Seat, path: &str) -> (super::Bookmark, Stores) {
        let own = scope::seat(&seat.device, seat.number);
        let bookmark = Self::bookmark(set, seat.set, &own, path, |inherits| scope::stores(&own, seat.set, inherits));
        let stores = scope::stores(&own, seat.set, bookmark.inherits);
        (bookmark, stores)
    }

    /// A device that has had one pupil asks nothing, unless the link is for a whole class.
    fn greet(&mut self, known: &[String]) {
        let is_shared = known.len() > 1 || self.everybody().iter().skip(1).any(Self::is_taken);
        match known.first() {
            _ if is_shared => self.is_asking = true,
            _ if self.is_taken() => {}
            Some(name) if self.set.class.is_empty() => self.set_name(name.clone()),
            _ => self.is_asking = !self.set.class.is_empty(),
        }
    }

    /// By seat, as each would find the set.
    fn everybody(&self) -> Vec<Self> {
        let Some(seat) = &self.seat else { return vec![self.clone()] };
        let in_seat = |number| {
            let (bookmark, stores) = Self::progress_in(&self.set, &Seat { number, ..seat.clone() }, &self.path);
            let name = Slot::new(&stores.lasting, progress::NAME.into()).read();
            Self { bookmark, name, ..self.clone() }
        };
        (0..).map(in_seat).take_while(|pupil| !pupil.bookmark.is_new()).collect()
    }

    fn has_begun(&self) -> bool {
        self.index() > 0 || (0..self.set.items.len()).any(|part| self.outcome(part).answered() > 0)
    }

    fn is_taken(&self) -> bool {
        !self.name.trim().is_empty() || self.has_begun()
    }

    /// Of all who have done some of the set on this device.
    pub fn hand_ins(&self) -> Vec<HandIn> {
        self.everybody().iter().filter(|pupil| pupil.has_begun()).map(Self::hand_in).collect()
    }

    /// The class list or else the device's pupils, and whoever else has a seat.
    pub fn candidates(&self) -> Vec<Candidate> {
        let everybody = self.everybody();
        let names = match &self.seat {
            Some(seat) if self.set.class.is_empty() => seat.known_names(),
            _ => self.set.class.clone(),
        };
        let named = |name: &String| Candidate {
            name: message!("own-words", text = name),
            is_finished: everybody.iter().any(|pupil| is_same_name(&pupil.name, name) && pupil.grade().is_finished),
            action: PlayerAction::IAm(name.clone()),
        };
        let is_unlisted = |pupil: &Self| pupil.is_taken() && !names.iter().any(|name| is_same_name(name, &pupil.name));
        let seated = |(number, pupil): (usize, &Self)| Candidate {
            name: match pupil.name.trim() {
                "" => message!("nameless-pupil", number = number + 1),
                text => message!("own-words", text),
            },
            is_finished: pupil.grade().is_finished,
            action: PlayerAction::TakeSeat(number),
        };
        let others = everybody.iter().enumerate().filter(|(_, pupil)| is_unlisted(pupil)).map(seated);
        names.iter().map(named).chain(others).collect()
    }

    pub(super) fn ask_who(&mut self) {
        let Some(seat) = &self.seat else { return };
        seat.choice().write(Some(ASKING));
        (self.is_asking, self.turns, self.effects) = (true, self.turns + 1, vec![Effect::Focus(Spot::Opening)]);
    }

    pub(super) fn seat_by_name(&mut self, name: &str) {
        let everybody = self.everybody();
        let own = everybody.iter().position(|pupil| !name.trim().is_empty() && is_same_name(&pupil.name, name));
        self.take_seat(own.or(everybody.iter().position(|pupil| !pupil.is_taken())).unwrap_or(everybody.len()));
        if own.is_none() {
            self.set_name(name.trim().into());
        }
    }

    pub(super) fn take_seat(&mut self, number: usize) {
        let Some(seat) = self.seat.clone() else { return };
        seat.choice().write(Some(&number.to_string()));
        let next = Self::seated(Set::clone(&self.set), Seat { number, ..seat }, self.path.clone(), self.random_seed);
        *self = Self { turns: self.turn() + 1, teachers_page: self.teachers_page.take(), ..next };
        self.turn_to(self.index());
    }

    pub(super) fn forget_everybody(&mut self) {
        let Some(seat) = &self.seat else { return };
        seat.pupil_keys().for_each(|key| _ = seat.device.lasting.save(&key, None));
        self.take_seat(0);
        self.ask_who();
    }
}
