//! What there is to say, as values. The words themselves are in static/locales.

mod error;
mod event;
mod explanation;
pub mod facts;
pub mod incident;
pub mod later;
mod mark;
mod message;
pub mod moments;
mod notes;
mod passage;
mod procedure;
mod repetition;
pub mod report;
pub mod review;
mod route;
pub mod rule_card;
mod ruling;
pub mod slips;
mod transcript;
mod words;

pub use crate::message;
pub use error::Error;
pub use event::{Answered, Completion, Diagnosed, Event, Moved, PageEvent};
pub use explanation::{Check, Explanation, Outlook, Voice};
pub use facts::Fact;
pub use mark::{Mark, Tone};
pub use message::Message;
pub use notes::note;
pub use passage::Passage;
pub use procedure::{Procedure, procedure};
pub use repetition::{claim, draw, ending, repetition};
pub use route::Route;
pub use ruling::Ruling;
pub use transcript::{ListedGame, Transcript};
pub use words::{Formatter, Words};
