//! For static/engine/keys.ts. It comes with the reader, so only those who press a key download it.

use castling_lab::browser::formatter::Language;
use castling_models::board::{Narrator, Wanted};
use castling_rules::chess::Square;
use castling_rules::explain::Words;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn jump(board: &str, key: char, square: &str) -> Option<String> {
    Some(Narrator::read(board)?.jump(key, Square::parse(square)?)?.to_string())
}

#[wasm_bindgen]
pub fn narrate(board: &str, key: char, square: &str, language: Language) -> Option<String> {
    Some(Words::new(language).aloud(&Narrator::read(board)?.tell(key, Square::parse(square)?)))
}

/// The squares to tap and those of the rook, or else two empty texts and what is wrong.
#[wasm_bindgen(js_name = tapsFor)]
pub fn taps_for(board: &str, typed: &str, is_marking: bool, may_move: bool, language: Language) -> Vec<String> {
    let words = Words::new(language);
    let wanted = match (is_marking, may_move) {
        (true, _) => Wanted::Squares,
        (_, true) => Wanted::Move,
        _ => Wanted::Nothing,
    };
    let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ");
    match Narrator::read(board).map(|narrator| narrator.taps(typed, &words.language(), wanted)) {
        Some(Ok(it)) => vec![names(&it.taps), names(&it.partner)],
        Some(Err(why)) => vec![String::new(), String::new(), words.tell(&why)],
        None => Vec::new(),
    }
}
