//! A lesson or a quiz that follows its tab's pupil.

use super::{Pupil, Seat, SeatAction};
use crate::course::StudyAction;
use crate::services::{Answer, Request};
use crate::storage::Stores;
use crate::{Effect, Model, Shared, Spot};
use castling_rules::explain::Event;

/// A model that works on one pupil's record.
pub trait Personal: Model<Action = StudyAction, Event = Event, Request = Request> {
    /// Goes on where this pupil left off.
    fn hand_to(&mut self, pupil: Pupil);
}

#[derive(Clone, PartialEq, Debug)]
pub enum DeskAction {
    Seat(SeatAction),
    Study(StudyAction),
}

#[derive(Clone)]
pub struct Desk<M> {
    pub seat: Seat,
    pub study: Shared<M>,
    /// The number of the pupil whose work is shown. `None` while "Who are you?" is.
    pub pupil: Option<usize>,
    changes: usize,
    effects: Vec<Effect>,
}

impl<M: Personal> Desk<M> {
    pub fn new(stores: &Stores, start: impl FnOnce(Pupil) -> M) -> Self {
        let seat = Seat::take(stores, "course", false);
        let study = Shared::new(start(seat.pupil()));
        Self { pupil: seat.number(), seat, study, changes: 0, effects: Vec::new() }
    }
}

impl<M: Personal> Model for Desk<M> {
    type Action = DeskAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: DeskAction) {
        let is_own_change = action != DeskAction::Seat(SeatAction::Refresh);
        match action {
            DeskAction::Seat(action) => self.seat.update(action),
            DeskAction::Study(action) => self.study.update(action),
        }
        if self.pupil != self.seat.number() {
            (self.pupil, self.changes) = (self.seat.number(), self.changes + 1);
            self.study.hand_to(self.seat.pupil());
            self.effects.extend(is_own_change.then_some(Effect::Focus(Spot::Opening)));
        }
    }

    fn turn(&self) -> usize {
        self.changes.wrapping_add(self.study.turn())
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.study.take_events()
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.drain(..).chain(self.study.take_effects()).collect()
    }

    fn request(&self) -> Option<Request> {
        self.study.request()
    }

    fn is_pending(&self) -> bool {
        self.study.is_pending()
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        self.study.answer(request, answer);
    }
}
