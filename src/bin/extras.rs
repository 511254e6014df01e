//! The wasm of a board with touch-move, a problem or a comparison: the library's exports with the `extras` feature.

use castling_lab as _;

fn main() {}
