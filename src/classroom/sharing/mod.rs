//! The ways in which a set reaches pupils.

mod markup;
mod package;
mod snippets;

pub use package::{Ingredients, file_name};
pub use snippets::Snippets;
