//! The wasm of a page that embeds plain boards: the library's own exports, and no more.

use castling_lab as _;

fn main() {}
