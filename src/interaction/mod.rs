//! Widget state. `update` takes an action and returns the events to send; views only read.

mod attributes;
mod chooser;
mod compare;
mod hand;
mod loading;
mod panel;
mod problem;
mod record;
mod scene;
mod sitting;
pub mod study;
mod table;
#[cfg(any(test, feature = "teacher"))]
pub mod teacher;

pub use attributes::{Attributes, Hints};
pub use compare::{Comparison, compare};
pub use panel::{Entry, Offer, Panel};
pub use record::Record;
pub use scene::{Man, Motion, Pose, Scene, Status};
pub use sitting::Rulings;
pub use table::{Action, Mood, Table};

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
