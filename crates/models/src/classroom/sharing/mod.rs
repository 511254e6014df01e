//! The ways in which a set reaches pupils.

mod markup;
mod package;
mod snippets;

pub use package::{ExportAssets, file_name};
pub use snippets::Snippets;
