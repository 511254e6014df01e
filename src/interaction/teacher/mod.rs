//! The state of the teacher's widgets.

mod editor;
mod review;
mod slide;

pub use editor::{Editor, EditorAction, Tool};
pub use review::Review;
pub use slide::{Slide, SlideAction};
