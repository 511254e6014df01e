//! The board's components. Lessons, slides and the editor are put together from the same ones.

mod acted;
mod arbiter;
mod chessboard;
mod comparison;
mod diagram;
mod editor;
mod game_heading;
mod geometry;
mod grid;
mod move_list;
mod opponent;
mod overlay;
mod picture;
mod proofs;
mod reading;
mod rule_card;
mod shuffler;
mod status;
mod tools;
mod verdicts;
mod widget;

pub use acted::ActedBoard;
pub use arbiter::{ArbiterControls, other_codes};
pub use chessboard::{Chessboard, use_chessboard};
pub use diagram::SmallDiagram;
pub use editor::{EditorView, piece_picture};
pub use move_list::{MoveList, Stepping, is_long_list};
pub use picture::picture;
pub use rule_card::RuleCard;
pub use status::{StatusLine, status_line};
pub use verdicts::{Badge, Verdicts};
pub use widget::BoardView;
