//! What the views share: the formatter, the common controls, and thin calls to the browser.

pub mod calendar;
pub mod controls;
pub mod device;
pub mod files;
pub mod focus;
pub mod formatter;
pub mod hooks;
pub mod kept;
pub mod lms;
pub mod network;
pub mod page;
pub mod page_events;
pub mod scanner;
pub mod screenshot;
pub mod shadow;
pub mod sound;
