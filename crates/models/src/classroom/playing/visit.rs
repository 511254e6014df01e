//! A set from its file to its player. A game in it may have to go to the reader first.

use super::{Player, PlayerAction};
use crate::classroom::Set;
use crate::services::{Answer, Answers, Request};
use crate::{Effect, Model, Shared};
use castling_rules::explain::{Error, Event};
use castling_rules::notation::{Fault, Source};
use std::cell::Cell;
use std::rc::Rc;

type Start = Rc<dyn Fn(Set) -> Player>;

#[derive(Clone)]
pub enum Visit {
    Waiting { file: Rc<str>, answers: Answers, request: Box<Request>, start: Start },
    Playing(Shared<Player>),
    Refused(Error),
}

impl Visit {
    pub fn open(file: Rc<str>, answers: Answers, start: Start) -> Self {
        let wanted = Cell::new(None);
        let read = |source: &Source| {
            answers.read(source, 0).map(|(reading, _)| reading).unwrap_or_else(|request| {
                wanted.set(Some(request));
                Err(Fault::Empty)
            })
        };
        match (Set::read_with(&file, &read).and_then(Set::whole), wanted.take()) {
            (_, Some(request)) => Self::Waiting { file, answers, request, start },
            (Ok(set), _) => Self::Playing(Shared::new(start(set))),
            (Err(error), _) => Self::Refused(error),
        }
    }
}

impl Model for Visit {
    type Action = PlayerAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: PlayerAction) {
        if let Self::Playing(player) = self {
            player.update(action);
        }
    }

    fn turn(&self) -> usize {
        if let Self::Playing(player) = self { player.turn() } else { 0 }
    }

    fn take_events(&mut self) -> Vec<Event> {
        match self {
            Self::Playing(player) => player.take_events(),
            Self::Refused(error) => vec![Event::Failed(error.clone())],
            Self::Waiting { .. } => Vec::new(),
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        if let Self::Playing(player) = self { player.take_effects() } else { Vec::new() }
    }

    fn request(&self) -> Option<Request> {
        match self {
            Self::Waiting { request, .. } => Some(*request.clone()),
            Self::Playing(player) => player.request(),
            Self::Refused(_) => None,
        }
    }

    fn is_pending(&self) -> bool {
        matches!(self, Self::Waiting { .. })
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        if let Self::Waiting { file, answers, start, .. } = self {
            answers.add(request, answer);
            *self = Self::open(file.clone(), answers.clone(), start.clone());
        } else if let Self::Playing(player) = self {
            player.answer(request, answer);
        }
    }
}
