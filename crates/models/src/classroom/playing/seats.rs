//! The pupils who share a device, as a set meets them.

use super::{Player, version1};
use crate::classroom::Set;
use crate::classroom::hand_in::HandIn;
use crate::pupil::{Candidate, Pupil, Seat, SeatAction};
use crate::storage::{Memory, Stores};
use crate::{Effect, Spot};
use std::rc::Rc;

impl Player {
    pub fn new(set: Set, device: Stores, path: String, random_seed: u32) -> Self {
        version1::convert(&set, &device, Some(&path));
        let seat = Seat::take(&device, &set.identity().to_string());
        let has_opened = |pupil: Pupil| !pupil.in_set(set.identity()).work().open.is_empty();
        // A link for a whole class is opened by one child after another.
        if !set.class.is_empty() && !seat.pupil().is_some_and(has_opened) {
            seat.update(SeatAction::Ask);
        }
        Self::open(set, seat, None, random_seed)
    }

    /// While nobody is seated, nothing is kept.
    pub(super) fn seated(seat: &Seat, set: &Set) -> Pupil {
        let nobody = || Pupil::new(&Stores::both(Rc::new(Memory::default())), usize::MAX);
        seat.pupil().unwrap_or_else(nobody).in_set(set.identity())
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
        if let (SeatAction::IAm(name), [only]) = (&action, &Pupil::everybody(&self.seat.stores)[..]) {
            // A child who has done only the course here, without a name, keeps it.
            let record = only.record();
            if record.name.is_empty() && !record.work.iter().any(|work| work.set.is_some() && work.is_begun()) {
                only.rename(name.trim());
            }
        }
        self.seat.update(action);
        if is_another {
            self.pupil = Self::seated(&self.seat, &self.set);
            self.resume();
            self.effects = vec![Effect::Focus(Spot::Opening), Effect::Show(Spot::Board), Effect::Show(Spot::Brief)];
        }
        self.name.clone_from(&self.pupil.record().name);
    }
}
