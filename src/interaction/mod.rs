//! Widget state. `update` takes an action and returns the events to send; views only read.

mod action;
mod attributes;
mod chooser;
mod compare;
mod hand;
mod loading;
mod panel;
mod playing;
mod problem;
mod record;
mod scene;
mod sitting;
mod status;
pub mod study;
mod table;
#[cfg(any(test, feature = "teacher"))]
pub mod teacher;

pub use action::Action;
pub use attributes::{Attributes, Hints};
pub use compare::{Comparison, compare};
pub use panel::{Entry, Offer, Panel};
pub use record::Record;
pub use scene::{Man, Motion, Pose, Scene};
pub use sitting::Rulings;
pub use status::{Mood, Status};
pub use table::Table;

use crate::coach::{Error, Json};

/// A DOM event for the host page.
#[derive(Clone, PartialEq, Debug)]
pub struct Event {
    pub name: &'static str,
    pub detail: Json,
}

impl Event {
    pub fn error(error: &Error) -> Self {
        Self { name: "castling-error", detail: error.json() }
    }
}
