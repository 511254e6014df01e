//! The words that the wasm shows or speaks, but for the lessons' own. Sentences should suit a ten-year-old.
//!
//! An entry that starts in lower case and has no full stop is a clause, which its caller builds into a sentence.

/// `NAME = "text";` makes a constant, and `name(a, b) = "text {a} {b}";` a function that the compiler checks.
macro_rules! entries {
    ($($name:ident $(($($argument:ident),+))? = $text:literal;)*) => {
        $(entries!(@one $name $(($($argument),+))? $text);)*
    };
    (@one $name:ident $text:literal) => {
        pub const $name: &str = $text;
    };
    (@one $name:ident ($($argument:ident),+) $text:literal) => {
        pub fn $name($($argument: impl std::fmt::Display),+) -> String {
            format!($text)
        }
    };
}

mod arbiter;
mod board;
mod cards;
mod castles;
mod course;
mod exercises;
mod input;
mod names;
mod retro;
mod teacher;

pub use arbiter::*;
pub use board::*;
pub use cards::*;
pub use castles::*;
pub use course::*;
pub use exercises::*;
pub use input::*;
pub use names::*;
pub use retro::*;
pub use teacher::*;
