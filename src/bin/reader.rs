//! The reader's service, and the functions that take a text.

use castling_lab::arguments::{Noted, hand_actions, stray_keys, text_fields};
use castling_lab::board::art;
use castling_lab::browser::formatter::{bytes, outcome};
use castling_models::services::{Answer, Request};
use castling_rules::chess::Square;
use castling_rules::explain::incident;
use castling_rules::notation::Source;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn transcribe(request: &str) -> Option<Vec<u8>> {
    let Ok(Request::Reader { source, seed }) = serde_json::from_str(request) else { return None };
    Some(bytes(&Answer::Transcript(castling_reader::transcribe(&source, seed).into())))
}

#[wasm_bindgen]
pub fn explain(source: JsValue, language: String, seed: u32) -> Result<String, String> {
    const KEYS: [&str; 4] = ["fen", "pgn", "rules", "letters"];
    outcome(text_fields(&source, KEYS).and_then(|[fen, pgn, rules, letters]| {
        let notes = stray_keys(&source, &KEYS)?;
        let source = Source { fen, pgn, rules, letters, language: Some(language), grant: None };
        let mut report = castling_reader::explain(&source, seed)?;
        report.notes.extend(notes);
        Ok(report)
    }))
}

#[wasm_bindgen]
pub fn arbitrate(given: JsValue) -> Result<String, String> {
    outcome(text_fields(&given, ["fen", "rules", "touchMove"]).and_then(|[fen, rules, code]| {
        let (notes, actions) = (stray_keys(&given, &["fen", "rules", "touchMove", "actions"])?, hand_actions(&given)?);
        let reading = castling_reader::whole_game(&Source { fen, rules, ..Source::default() }, 0)?;
        Ok(Noted { answer: incident::arbitrate(reading.game.end(), &code.unwrap_or_default(), &actions)?, notes })
    }))
}

/// For `diagram()`: each rank from the top, with the symbol of each square's piece.
#[wasm_bindgen(js_name = menOf)]
pub fn men_of(fen: String, rules: String) -> Result<String, String> {
    let source = Source { fen: Some(fen), rules: Some(rules), ..Source::default() };
    outcome(castling_reader::whole_game(&source, 0).map(|read| {
        let board = &read.game.end().board;
        let rank = |rank| (0..board.size.files).map(|file| board.get(Square::new(file, rank)).map(art)).collect();
        (0..board.size.ranks).rev().map(rank).collect::<Vec<Vec<_>>>()
    }))
}

fn main() {}
