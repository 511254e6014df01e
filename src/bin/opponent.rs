//! The opponent's service. It works in slices, so that it never holds the page.

#![no_main]

use castling_lab::browser::formatter::bytes;
use castling_models::services::{Answer, Request};
use castling_think::opponent::Search;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Thinking(Search);

#[wasm_bindgen]
impl Thinking {
    pub fn about(request: &str) -> Option<Self> {
        let Ok(Request::Opponent { position, .. }) = serde_json::from_str(request) else { return None };
        position.search().map(Self)
    }

    /// One step of the work. At last it gives the answer.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        self.0.advance().then(|| bytes(&Answer::Move(self.0.answer())))
    }
}
