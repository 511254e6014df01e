//! The board: its gestures, its panel, the editor and the comparison.

mod action;
mod attributes;
mod chooser;
mod commentary;
mod compare;
#[cfg(any(test, feature = "teacher"))]
pub mod editor;
mod gestures;
mod hand;
mod handover;
mod history;
mod other_rules;
mod panel;
mod playing;
mod refereeing;
mod scene;
mod state;
mod status;
mod touch_move;
#[cfg(target_arch = "wasm32")]
pub mod view;
mod widget;

pub use action::Action;
pub use attributes::Attributes;
pub use commentary::{Mood, Motion};
pub use compare::{Comparison, compare};
pub use handover::Handover;
pub use history::History;
pub use other_rules::position_under;
pub use panel::{Entry, Offer, Panel, Title};
pub use scene::{Cell, Man, Pose, Scene, Viewpoint};
pub use state::{Attempt, BoardState, Hints, Settings};
pub use status::Status;
pub use touch_move::Rulings;
pub use widget::{BoardWidget, Proof, WidgetAction};

/// Whether this wasm has touch-move, problems and the comparison. The element changes to one that does when an
/// attribute asks for them, and the compiler drops what this guards from the plain one.
const HAS_EXTRAS: bool = cfg!(any(test, feature = "extras"));
