//! The board: its gestures, its panel, the editor and the comparison.

mod action;
mod attributes;
mod chooser;
mod commentary;
mod compare;
mod demonstration;
pub mod editor;
mod gestures;
mod hand;
mod history;
mod other_rules;
mod panel;
mod playing;
mod refereeing;
mod scene;
mod state;
mod status;
mod subject;
mod touch_move;
mod viewpoint;
mod widget;

pub use action::Action;
pub use attributes::Attributes;
pub use commentary::{Mood, Motion};
pub use compare::{Comparison, compare};
pub use demonstration::Demonstration;
pub use history::{History, Written};
pub use other_rules::position_under;
pub use panel::{Entry, Offer, Panel, Title};
pub use scene::{Cell, Man, Pose, Scene};
pub use state::{Attempt, BoardState, Hints, Settings};
pub use status::Status;
pub use subject::Subject;
pub use touch_move::Rulings;
pub use viewpoint::Viewpoint;
pub use widget::{BoardWidget, Showing, Snapshot, WidgetAction};
