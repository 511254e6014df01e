//! A set in front of a class. Forwards reveals the next step of an answer, and after the last the next question.

mod card;
mod reveal;
mod slide;

pub use card::Card;
pub use reveal::Reveal;
pub use slide::{Slide, SlideAction};

use super::{Place, Set};
use crate::{Model, Shared};
use castling_rules::explain::Words;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum PresentationAction {
    Forwards,
    Backwards,
    /// To a slide, whatever is left to reveal on this one.
    Go(usize),
    Slide(SlideAction),
}

#[derive(Clone)]
pub struct Presentation {
    pub index: usize,
    places: Rc<[Place]>,
    /// Each slide that has been shown, with its reveals and drawings.
    seen: BTreeMap<usize, Shared<Slide>>,
    set: Shared<Set>,
    words: Words,
}

impl Model for Presentation {
    type Action = PresentationAction;
    type Event = castling_rules::explain::Event;
    type Request = crate::services::Request;

    fn update(&mut self, action: PresentationAction) {
        match action {
            PresentationAction::Forwards => self.step(true),
            PresentationAction::Backwards => self.step(false),
            PresentationAction::Go(index) => self.go(index),
            PresentationAction::Slide(action) => {
                if let Some(slide) = self.seen.get_mut(&self.index) {
                    slide.update(action);
                }
            }
        }
    }
}

impl Presentation {
    pub fn new(set: Shared<Set>, words: Words) -> Self {
        let mut presentation = Self { index: 0, places: set.places().into(), seen: BTreeMap::new(), set, words };
        presentation.go(0);
        presentation
    }

    pub fn length(&self) -> usize {
        self.places.len()
    }

    pub fn slide(&self) -> Option<&Shared<Slide>> {
        self.seen.get(&self.index)
    }

    /// The slide's index among the set's questions.
    pub fn question(&self) -> Option<usize> {
        self.set.questions().iter().position(|place| Some(place) == self.places.get(self.index))
    }

    pub fn number(&self) -> Option<String> {
        self.question().and(self.places.get(self.index)).map(|place| self.set.number(*place))
    }

    fn step(&mut self, forwards: bool) {
        let has_advanced = self.seen.get_mut(&self.index).is_some_and(|slide| slide.advance(forwards));
        if let Some(index) = self.index.checked_add_signed(if forwards { 1 } else { -1 }).filter(|_| !has_advanced) {
            self.go(index);
        }
    }

    fn go(&mut self, index: usize) {
        let Some(&place) = self.places.get(index) else { return };
        self.index = index;
        if self.slide().is_none() {
            self.seen.extend(self.set.card(place, &self.words).map(|card| (index, Shared::new(Slide::new(card)))));
        }
    }
}
