//! The reader's service.

#![no_main]

#[path = "narration/mod.rs"]
mod narration;

use castling_lab::browser::formatter::{Language, bytes};
use castling_models::figure::LineRequest;
use castling_models::services::{Answer, Request};
use castling_rules::explain::Words;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn transcribe(request: &str) -> Option<Vec<u8>> {
    let Ok(Request::Reader { source, seed }) = serde_json::from_str(request) else { return None };
    Some(bytes(&Answer::Transcript(castling_reader::transcribe(&source, seed).into())))
}

#[wasm_bindgen]
pub fn line(request: &str, language: Language) -> Option<Vec<u8>> {
    let request: LineRequest = serde_json::from_str(request).ok()?;
    Some(bytes(&request.answer(&Words::new(language))))
}
