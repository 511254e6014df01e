//! The reader's service, and the functions that take a text.

use castling_lab::arguments::{Noted, hand_actions, stray_keys, text_fields};
use castling_lab::board::picture;
use castling_lab::browser::formatter::{bytes, outcome};
use castling_models::board::Attributes;
use castling_models::figure::{Figure, FigureAttributes, FigureShowing};
use castling_models::services::{Answer, Request, read_at_once};
use castling_rules::explain::{Passage, incident};
use castling_rules::notation::Source;
use serde::Serialize;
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

#[derive(Serialize)]
struct Diagram {
    svg: String,
    fen: Option<String>,
    sentence: Passage,
}

/// A figure as it stands before it is touched. Without `castle` it gives no verdict.
#[wasm_bindgen]
pub fn diagram(given: JsValue, language: String, seed: u32) -> Result<String, String> {
    const KEYS: [&str; 8] = ["fen", "pgn", "rules", "letters", "orientation", "castle", "marks", "ranks"];
    outcome(text_fields(&given, KEYS).and_then(|[fen, pgn, rules, letters, orientation, castle, marks, ranks]| {
        stray_keys(&given, &KEYS)?;
        let source = Source { fen, pgn, rules, letters, language: Some(language.clone()), grant: None };
        if castle.is_none() {
            castling_reader::whole_game(&source, seed)?;
        }
        let orientation = orientation.filter(|side| side.trim().eq_ignore_ascii_case("black"));
        let hints = castle.is_none().then(|| "off".into());
        let board = Attributes { source, orientation, hints, castle, marks, ..Attributes::default() };
        let mut figure = Figure::new(seed);
        figure.language = Some(language);
        figure.configure(FigureAttributes { board, ranks, ..FigureAttributes::default() }, true);
        read_at_once(&mut figure);
        figure.errors().first().cloned().map_or(Ok(()), Err)?;
        let FigureShowing { mut scene, status, outlook } = figure.showing();
        scene.last_move.retain(|_| outlook.is_some());
        Ok(Diagram { svg: picture(&scene), fen: figure.fen(), sentence: outlook.map(|_| status.text).into() })
    }))
}

fn main() {}
