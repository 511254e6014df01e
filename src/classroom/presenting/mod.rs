//! A set in front of a class. Forwards reveals the next step of an answer, and after the last the next question.

mod card;
mod slide;

pub use card::{Card, Reveal};
pub use slide::{Slide, SlideAction};

use super::{Item, Set};
use crate::browser::storage::{Memory, Stores};
use crate::browser::{Model, Shared};
use crate::course::{Course, StudyAction};
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum PresentationAction {
    Forwards,
    Backwards,
    Slide(SlideAction),
    Lesson(StudyAction),
}

#[derive(Clone)]
pub enum Screen {
    Slide(Shared<Slide>),
    Lesson(Shared<Course>),
}

#[derive(Clone)]
pub struct Presentation {
    pub index: usize,
    pub screen: Option<Screen>,
    set: Shared<Set>,
    /// A class starts each lesson afresh, whoever did it on this computer before.
    stores: Stores,
}

impl Model for Presentation {
    type Action = PresentationAction;

    fn update(&mut self, action: PresentationAction) {
        match (action, &mut self.screen) {
            (PresentationAction::Forwards, _) => self.step(true),
            (PresentationAction::Backwards, _) => self.step(false),
            (PresentationAction::Slide(action), Some(Screen::Slide(slide))) => slide.update(action),
            (PresentationAction::Lesson(action), Some(Screen::Lesson(course))) => {
                course.update(action);
                course.take_events();
            }
            _ => {}
        }
    }
}

impl Presentation {
    pub fn new(set: Shared<Set>) -> Self {
        let mut presentation = Self { index: 0, screen: None, set, stores: Stores::both(Rc::new(Memory::default())) };
        presentation.go(0);
        presentation
    }

    pub fn length(&self) -> usize {
        self.screens().count()
    }

    /// Each item with each of its cards. A lesson has none, and is one screen.
    fn screens(&self) -> impl Iterator<Item = (&Item, usize)> {
        self.set.items.iter().flat_map(|item| (0..item.card_count().max(1)).map(move |card| (item, card)))
    }

    fn step(&mut self, forwards: bool) {
        if let Some(Screen::Slide(slide)) = &mut self.screen
            && slide.advance(forwards)
        {
            return;
        }
        if let Some(index) = self.index.checked_add_signed(if forwards { 1 } else { -1 }) {
            self.go(index);
        }
    }

    fn go(&mut self, index: usize) {
        let Some((item, card)) = self.screens().nth(index) else { return };
        self.screen = match item {
            Item::Lesson(topic) => Some(Screen::Lesson(Shared::new(Course::of(&self.stores, topic)))),
            _ => item.card(card).map(|card| Screen::Slide(Shared::new(Slide::new(card)))),
        };
        self.index = index;
    }
}
