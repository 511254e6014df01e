use super::{Fact, Mark, Passage};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A sentence or a label in no language yet: an id in static/locales, and the facts that it speaks of.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Message {
    /// `id`, or `id.attribute`.
    pub id: Cow<'static, str>,
    pub args: Vec<(Cow<'static, str>, Fact)>,
}

/// `message!("played", side, san = written)`. A test holds each use to its entry in the English locale.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $fact:expr)?)* $(,)?) => {
        $crate::explain::Message::new($id)$(.with(stringify!($name), $crate::explain::message!(@fact $name $($fact)?)))*
    };
    (@fact $name:ident) => { $name };
    (@fact $name:ident $fact:expr) => { $fact };
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, fact: impl Into<Fact>) -> Self {
        self.args.push((name.into(), fact.into()));
        self
    }

    /// Another form of the same entry, with the same facts.
    pub fn attribute(self, name: &str) -> Self {
        Self { id: format!("{}.{name}", self.id).into(), ..self }
    }

    pub fn pointing_at(self, marks: Vec<Mark>) -> Passage {
        Passage::from(self).pointing_at(marks)
    }

    pub fn then(self, next: impl Into<Passage>) -> Passage {
        Passage::from(self).then(next)
    }
}
