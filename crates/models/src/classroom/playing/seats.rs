//! The pupils who share a device, as a set meets them.

use super::{Player, version1};
use crate::classroom::Set;
use crate::classroom::hand_in::HandIn;
use crate::course::Session;
use crate::pupil::{Candidate, Pupil, Seat, SeatAction};
use crate::storage::Stores;

impl Player {
    pub fn new(set: Set, device: Stores, path: String, random_seed: u32) -> Self {
        version1::convert(&set, &device, Some(&path));
        // A link for a whole class is opened by one child after another.
        let seat = Seat::take(&device, &set.identity().to_string(), !set.class.is_empty());
        Self::open(set, seat, None, random_seed)
    }

    pub fn is_asking(&self) -> bool {
        self.seat.number().is_none()
    }

    fn as_seen_by(&self, pupil: &Pupil) -> Self {
        let pupil = pupil.in_set(self.set.identity());
        Self { name: pupil.record().name.clone(), work: pupil.work(), pupil, ..self.clone() }
    }

    /// Of all who have done some of the set on this device.
    pub fn hand_ins(&self) -> Vec<HandIn> {
        let players = Pupil::everybody(&self.seat.stores).into_iter().map(|pupil| self.as_seen_by(&pupil));
        players.filter(|player| player.work.is_begun()).map(|player| player.hand_in()).collect()
    }

    pub fn candidates(&self) -> Vec<Candidate> {
        self.seat.candidates(&self.set.class, &|pupil| self.as_seen_by(pupil).grade().is_finished)
    }

    pub(super) fn on_seat(&mut self, action: SeatAction) {
        let is_another = !matches!(action, SeatAction::Rename(_) | SeatAction::Refresh);
        self.seat.update(action);
        if is_another {
            self.pupil = self.seat.pupil().in_set(self.set.identity());
            self.resume();
            self.effects = Session::page_effects();
        }
        self.name.clone_from(&self.pupil.record().name);
    }
}
